// An interior's colours and light, for both stages of its materials. See hall.ts and hall-maps.ts.
uniform int uTheme;
uniform float uFloorSeed;
uniform vec3 uSwatches[HALL_COLOURS];
// The north-west corner of the maps, and their size.
uniform vec4 uExtent;
uniform sampler2D uEdgeMap;
uniform highp sampler2D uGlowMap;
uniform sampler2D uEmblem;
// Place and strength.
uniform vec4 uTorches[TORCHES];

const float PI = 3.14159265;
const vec3 FIRELIGHT = vec3(1.0, 0.42, 0.1);
const vec3 GOLD = vec3(0.95, 0.6, 0.13);
const float TORCH_REACH_METRES = 7.5;

// Metres to anything higher, and to any wall or step.
vec2 edgesAt(vec2 spot) {
  vec2 point = ((spot - uExtent.xy) * EDGE_SAMPLES_A_METRE + 0.5) / (uExtent.zw * EDGE_SAMPLES_A_METRE + 1.0);
  return textureLod(uEdgeMap, point, 0.0).rg * EDGE_REACH_METRES;
}

float fireFlicker(float phase) {
  return 1.0 + (1.0 - uCalm) * 0.1 * sin(uSeconds * 9.0 + phase) * sin(uSeconds * 5.3 + phase * 1.7);
}

vec3 lampGlow(vec3 point) {
  vec3 lamps = textureLod(uGlowMap, (point.xz - uExtent.xy) / uExtent.zw, 0.0).rgb;
  float above = (point.y - lamps.b) / 3.4;
  return (HALL_GLOW * min(lamps.r, 1.0) * 0.7 + FIRELIGHT * lamps.g * 1.1 * fireFlicker(point.x + point.z)) * exp(-above * above);
}

vec3 torchGlow(vec3 point) {
  float light = 0.0;
  for (int i = 0; i < TORCHES; i++) {
    float near = max(1.0 - distance(point, uTorches[i].xyz) / TORCH_REACH_METRES, 0.0);
    light += near * near * uTorches[i].w;
  }
  return FIRELIGHT * min(light, 1.0) * 1.3 * fireFlicker(0.0);
}

// A net of bright threads, as the sun draws under water.
float caustics(vec2 spot) {
  vec2 warp = noiseTile(spot * 0.35 + uSeconds * vec2(0.11, 0.07)).rg;
  vec2 threads = abs(noiseTile(spot * 0.5 + warp * 1.5 - uSeconds * vec2(0.05, 0.12)).ba - 0.5);
  return 1.0 - smoothstep(0.0, 0.045, min(threads.x, threads.y + 0.015));
}

// The room's own haze, which gives it depth, and then the sky's and the curtain.
vec3 finishHall(vec3 colour, vec3 point) {
  float metres = distance(point, cameraPosition);
  vec3 haze = mix(HALL_HAZE, uHorizonColour, smoothstep(50.0, 260.0, metres));
  return finishScenery(mix(colour, haze, 1.0 - exp(-max(metres - 7.0, 0.0) * 0.0045)), point);
}
