// The level's ground, for both stages of every material of the world.
uniform highp sampler2D uHeightMap;
uniform sampler2D uSlopeMap;
// Metres from a path and from sand (as in scenery.ts), openness to the sky, flowers.
uniform sampler2D uGroundMap;
// Cells along a side, and metres a cell.
uniform vec2 uGrid;
uniform float uWaterLevel;

const float GROUND_REACH_METRES = 4.0;
const vec3 GROUND_SHADE = vec3(0.3, 0.44, 0.62);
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

struct Ground {
  // Outside the ragged edge of each; negative within.
  float pathMetres;
  float sandMetres;
  // 1 where the slope is too steep for grass.
  float rock;
  float openness;
  float flowers;
  vec3 normal;
};

Ground groundAt(vec3 point) {
  vec4 map = texture(uGroundMap, mapPoint(point.xz));
  vec4 ragged = noiseTile(point.xz * 1.1) - 0.5;
  vec2 metres = (map.rg * 2.0 - 1.0) * GROUND_REACH_METRES + ragged.r * vec2(0.8, 1.4);
  float beachMetres = (point.y - uWaterLevel - 0.75) * 6.0 + ragged.g * 2.0;
  vec3 normal = groundNormal(point.xz);
  float rock = 1.0 - smoothstep(0.635, 0.645, normal.y + ragged.b * 0.12);
  return Ground(metres.x, min(metres.y, beachMetres), rock, map.b, map.a, normal);
}

vec3 meadowColour(vec2 spot) {
  float patches = noiseTile(spot * 0.024 + 7.0).r * 0.42 + noiseTile(spot * 0.2 + 2.0).g * 0.58;
  vec3 colour = mix(FROM_HEX(0x4c9c50), FROM_HEX(0x8cc247), smoothstep(0.24, 0.48, patches));
  return mix(colour, FROM_HEX(0xbcd658), smoothstep(0.5, 0.78, patches));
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

float groundLight(vec3 point, vec3 normal) {
  return smoothstep(-0.1, 0.56, dot(normal, uSunDirection)) * sunShadow(point, normal);
}

// Warm stone in beds. `grain` is features a metre.
vec3 rockColour(vec3 point, float grain) {
  vec4 broad = noiseTile(vec2(point.x + point.z * 0.7, point.y) * vec2(0.3, 0.45) * grain);
  float beds = noiseTile(vec2(point.y * grain * 0.7 + broad.r * 1.3, 3.5)).g;
  float streaks = noiseTile(vec2((point.x - point.z * 0.8) * 0.22, point.y * 0.8) * grain).b;
  vec3 colour = mix(FROM_HEX(0xb0a08e), FROM_HEX(0xdcc8a4), smoothstep(0.44, 0.5, beds) * 0.5 + broad.g * 0.5);
  return colour * (0.92 + 0.12 * smoothstep(0.49, 0.51, streaks));
}
