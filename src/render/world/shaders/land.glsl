// The level's ground, for both stages of every material of the world.
uniform highp sampler2D uHeightMap;
uniform sampler2D uSlopeMap;
// Metres from a path and from sand (as in scenery.ts), openness to the sky, and cover from embers to flowers.
uniform sampler2D uGroundMap;
uniform sampler2D uBiomeMap;
uniform vec3 uPalettes[BIOME_COLOURS];
// Cells along a side, and metres a cell.
uniform vec2 uGrid;
uniform float uWaterLevel;

const float GROUND_REACH_METRES = 4.0;
const vec3 GROUND_SHADE = vec3(0.3, 0.44, 0.62);
const vec3 SNOW = vec3(0.9, 0.93, 0.97);
const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec2 WIND = vec2(-0.97, 0.24);

float sampleHeight(ivec2 cell) {
  return texelFetch(uHeightMap, clamp(cell, 0, int(uGrid.x)), 0).r;
}

vec2 gridPoint(vec2 spot) {
  return spot / uGrid.y + uGrid.x * 0.5;
}

// On the same two triangles a cell as heightAt.
float groundHeight(vec2 spot) {
  vec2 grid = gridPoint(spot);
  ivec2 cell = ivec2(floor(grid));
  vec2 within = fract(grid);
  bool beyond = within.x + within.y > 1.0;
  vec2 weights = beyond ? 1.0 - within.yx : within;
  return sampleHeight(cell + ivec2(beyond)) * (1.0 - weights.x - weights.y)
    + sampleHeight(cell + ivec2(1, 0)) * weights.x + sampleHeight(cell + ivec2(0, 1)) * weights.y;
}

vec2 mapPoint(vec2 spot) {
  return (gridPoint(spot) + 0.5) / (uGrid.x + 1.0);
}

vec3 groundNormal(vec2 spot) {
  vec2 slope = (texture(uSlopeMap, mapPoint(spot)).rg * 255.0 - 128.0) / 127.0;
  return vec3(slope.x, sqrt(max(1.0 - dot(slope, slope), 0.0)), slope.y);
}

// The share of each biome is a channel, and the meadow has the rest.
#define LAKELAND r
#define FOREST g
#define DESERT b
#define HIGHLAND a

vec4 biomesAt(vec2 spot) {
  return textureLod(uBiomeMap, gridPoint(spot) / uGrid.x, 0.0);
}

// One of the colours of biomes.ts, blended.
vec3 swatch(int first, vec4 biomes) {
  mat4x3 others = mat4x3(uPalettes[first + 1], uPalettes[first + 2], uPalettes[first + 3], uPalettes[first + 4]);
  return uPalettes[first] * (1.0 - dot(biomes, vec4(1.0))) + others * biomes;
}

// Metres above the wandering snow line.
float aboveSnowLine(vec3 point, vec4 biomes) {
  float wander = (noiseTile(point.xz * 0.06).r - 0.5) * 44.0;
  return (point.y - uWaterLevel) * biomes.HIGHLAND - SNOW_LINE_METRES + wander;
}

struct Ground {
  // Outside the ragged edge of each; negative within.
  float pathMetres;
  float sandMetres;
  float snowMetres;
  // 1 where the slope is too steep for grass.
  float rock;
  float openness;
  float flowers;
  float embers;
  vec3 normal;
  vec4 biomes;
};

Ground groundAt(vec3 point) {
  vec4 map = texture(uGroundMap, mapPoint(point.xz));
  vec4 biomes = biomesAt(point.xz);
  vec4 ragged = noiseTile(point.xz * 1.1) - 0.5;
  vec4 drifts = noiseTile(point.xz * 0.16 + 3.0) - 0.5;
  vec2 metres = (map.rg * 2.0 - 1.0) * GROUND_REACH_METRES + ragged.r * vec2(0.8, 1.4);
  float beachMetres = (point.y - uWaterLevel - 0.75) * 6.0 + ragged.g * 2.0;
  // Tussocks of dry grass stray far into the desert.
  float duneMetres = (0.7 - biomes.DESERT + drifts.g * 1.15) * 9.0 + ragged.g * 2.0 + 9.0 * smoothstep(0.35, 0.0, biomes.DESERT);
  float snowMetres = -aboveSnowLine(point, biomes) * 0.4 + drifts.b * 7.0 + ragged.a * 1.5;
  vec3 normal = groundNormal(point.xz);
  float flatness = normal.y + ragged.b * 0.1 + (drifts.r * 0.3 - 0.08) * (biomes.HIGHLAND + biomes.DESERT);
  float rock = 1.0 - smoothstep(0.635, 0.645, flatness + 0.03 * smoothstep(0.0, -12.0, snowMetres));
  float cover = map.a * 2.0 - 1.004;
  float sandMetres = min(metres.y, min(beachMetres, duneMetres));
  return Ground(metres.x, sandMetres, snowMetres, rock, map.b, max(cover, 0.0), max(-cover, 0.0), normal, biomes);
}

vec3 meadowColour(vec2 spot) {
  vec4 biomes = biomesAt(spot);
  float patches = noiseTile(spot * 0.024 + 7.0).r * 0.42 + noiseTile(spot * 0.2 + 2.0).g * 0.58;
  vec3 colour = mix(swatch(SWATCH_DARKTURF, biomes), swatch(SWATCH_TURF, biomes), smoothstep(0.24, 0.48, patches));
  return mix(colour, swatch(SWATCH_PALETURF, biomes), smoothstep(0.5, 0.78, patches));
}

// 0 in a lull and 1 in a gust. Gusts roll downwind.
float gustAt(vec2 spot) {
  return smoothstep(0.35, 0.72, noiseTile((spot - uWindBlown * 2.6) * vec2(0.13, 0.07)).b);
}

// The pale sheen of grass that the wind has laid over.
vec3 gustSheen(float gust) {
  return vec3(0.085, 0.075, 0.02) * gust;
}

// Roots are dark and lush close by; far off, only the tips are seen.
vec3 rootTint(float metres) {
  return mix(vec3(0.54, 0.74, 0.68), vec3(1.0), smoothstep(5.0, 30.0, metres));
}

vec3 underSky(vec3 colour, float openness) {
  return colour * mix(vec3(0.42, 0.56, 0.62), vec3(1.0), openness);
}

// Pools of sun on a forest's floor, through gaps in the canopy that are too fine for the shadow maps.
float dappleAt(vec3 point) {
  float forest = biomesAt(point.xz).FOREST;
  if (forest < 0.05) return 0.0;
  vec2 sway = uWindNow * sin(uSeconds * 0.9 + point.x * 0.3) * 0.12;
  float gaps = textureLod(uNoiseTile, point.xz * 0.011, 0.0).a * 0.55 + textureLod(uNoiseTile, (point.xz + sway) * 0.06, 0.0).g * 0.45;
  return forest * (0.22 + 0.78 * smoothstep(0.51, 0.56, gaps)) * landShadow(point);
}

// 0 in a cast shadow: x for the ground, where pools of sun count, and y for what stands out of it.
vec2 groundShadows(vec3 point, vec3 normal) {
  float scenery = sceneryShadow(point, normal);
  return vec2(max(scenery, dappleAt(point)), scenery) * movingShadow(point, normal) * cloudShadow(point);
}

float slopeLight(vec3 normal) {
  return smoothstep(-0.1, 0.56, dot(normal, uSunDirection));
}

float groundLight(vec3 point, vec3 normal) {
  return slopeLight(normal) * groundShadows(point, normal).x;
}

// The biome's stone, in beds. `grain` is features a metre.
vec3 rockColour(vec3 point, float grain) {
  vec4 broad = noiseTile(vec2(point.x + point.z * 0.7, point.y) * vec2(0.3, 0.45) * grain);
  float beds = noiseTile(vec2(point.y * grain * 0.7 + broad.r * 1.3, 3.5)).g;
  float streaks = noiseTile(vec2((point.x - point.z * 0.8) * 0.22, point.y * 0.8) * grain).b;
  vec4 biomes = biomesAt(point.xz);
  vec3 colour = mix(swatch(SWATCH_DARKROCK, biomes), swatch(SWATCH_PALEROCK, biomes), smoothstep(0.44, 0.5, beds) * 0.5 + broad.g * 0.5);
  return colour * (0.92 + 0.12 * smoothstep(0.49, 0.51, streaks));
}
