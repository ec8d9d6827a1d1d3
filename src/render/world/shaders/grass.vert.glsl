varying vec3 vColour;

// How much taller grass grows by the water.
const float RUSHES = 1.8;
// How much taller it grows in each biome than in the meadow.
const vec4 BIOME_GROWTH = vec4(0.1, -0.15, 0.35, -0.3);
const float STRAW_METRES = 0.78;
// The share of its height that fire leaves.
const float STUBBLE = 0.24;
const vec3 BURNING_BLADE = vec3(1.2, 0.3, 0.02);
const float HALF_WIDTH_METRES = 0.014;

void main() {
  vec2 spot = plantSpot();
  float metres = distance(spot, cameraPosition.xz);
  float share = uSward.z * min(uSward.x * uSward.x / (metres * metres), 1.0);
  float growth = (1.0 - smoothstep(0.7, 1.0, aPlant.z / share)) * (1.0 - smoothstep(0.65, 1.0, metres / uSward.y));
  gl_Position = OFF_SCREEN;
  vColour = vec3(0.0);
  if (growth <= 0.0) return;

  vec3 root = vec3(spot.x, groundHeight(spot), spot.y);
  Ground ground = groundAt(root);
  Straw straw = strawAt(spot);
  // Each blade is dry or green, so that the two mingle at a field's edge.
  float dry = step(fract(aPlant.w * 53.0), straw.dry * 1.02 - 0.01);
  growth *= max(fertility(ground), dry * step(0.0, ground.pathMetres)) * lensRoom(root);
  if (growth <= 0.0) return;

  float up = position.y;
  float tuft = noiseTile(spot * 0.8).a;
  float height = (0.17 + 0.27 * smoothstep(0.35, 0.8, tuft)) * (0.7 + 0.55 * fract(aPlant.w * 17.0)) * growth;
  height *= 1.0 + RUSHES * tuft * (1.0 - smoothstep(1.1, 1.8, root.y - uWaterLevel));
  height *= 1.0 + dot(ground.biomes, BIOME_GROWTH);
  float strawHeight = STRAW_METRES * (0.55 + 0.5 * tuft) * (0.65 + 0.7 * fract(aPlant.w * 17.0)) * growth;
  height = mix(height, strawHeight * mix(1.0, STUBBLE, straw.charred), dry);
  float gust = gustAt(spot);
  vec3 tip = leaningTip(root, gust, 0.33);
  // Blades turn roughly to the camera, and widen as they thin out.
  vec2 toEye = (cameraPosition.xz - spot) / (metres + 0.001);
  vec2 across = normalize(vec2(toEye.y, -toEye.x) + toEye * (fract(aPlant.w * 7.0) - 0.5) * 1.6);
  float halfWidth = HALF_WIDTH_METRES * pow(share, -0.36) * min(growth * 3.0, 1.0);
  vec3 point = root + vec3(tip.x * up, tip.y, tip.z * up) * up * height;
  point.xz += across * position.x * halfWidth;

  // Lit once a vertex, as the ground beneath is: a blade is only a few pixels wide.
  vec3 meadow = dry > 0.0 ? strawColour(spot, straw) : meadowColour(spot);
  vec3 rootColour = meadow * mix(rootTint(metres), strawRootTint(metres), dry);
  vec3 tipColour = meadow * (0.98 + 0.28 * aPlant.w) + gustSheen(gust) * (1.0 - dry * straw.charred);
  tipColour += ASH * dry * aPlant.w * smoothstep(0.6, 1.0, straw.charred);
  vec3 albedo = underSky(mix(rootColour, tipColour, up), ground.openness);
  vColour = finishScenery(toonLight(albedo, GROUND_SHADE, groundLight(point, ground.normal)), point);
  // Blades glow from the tip down, and a few go on smouldering.
  float ember = smoothstep(0.0, 0.25, straw.heat - fract(aPlant.w * 31.0) * 0.8 - 0.2);
  vColour = mix(vColour, BURNING_BLADE * vec3(1.0, 0.4 + straw.heat * up, 1.0), ember * dry * flicker(spot) * (0.35 + 0.65 * up));
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
}
