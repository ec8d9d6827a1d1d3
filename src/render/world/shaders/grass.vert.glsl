varying vec3 vColour;

// How much taller grass grows by the water.
const float RUSHES = 1.8;
// How much taller it grows in each biome than in the meadow.
const vec4 BIOME_GROWTH = vec4(0.1, -0.15, 0.35, -0.3);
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
  growth *= fertility(ground) * lensRoom(root);
  if (growth <= 0.0) return;

  float up = position.y;
  float tuft = noiseTile(spot * 0.8).a;
  float height = (0.17 + 0.27 * smoothstep(0.35, 0.8, tuft)) * (0.7 + 0.55 * fract(aPlant.w * 17.0)) * growth;
  height *= 1.0 + RUSHES * tuft * (1.0 - smoothstep(1.1, 1.8, root.y - uWaterLevel));
  height *= 1.0 + dot(ground.biomes, BIOME_GROWTH);
  float gust = gustAt(spot);
  vec3 tip = leaningTip(root, gust, 0.33);
  // Blades turn roughly to the camera, and widen as they thin out.
  vec2 toEye = (cameraPosition.xz - spot) / (metres + 0.001);
  vec2 across = normalize(vec2(toEye.y, -toEye.x) + toEye * (fract(aPlant.w * 7.0) - 0.5) * 1.6);
  float halfWidth = HALF_WIDTH_METRES * pow(share, -0.36) * min(growth * 3.0, 1.0);
  vec3 point = root + vec3(tip.x * up, tip.y, tip.z * up) * up * height;
  point.xz += across * position.x * halfWidth;

  // Lit once a vertex, as the ground beneath is: a blade is only a few pixels wide.
  vec3 meadow = meadowColour(spot);
  vec3 rootColour = meadow * rootTint(metres);
  vec3 tipColour = meadow * (0.98 + 0.28 * aPlant.w) + gustSheen(gust);
  vec3 albedo = underSky(mix(rootColour, tipColour, up), ground.openness);
  vColour = finishScenery(toonLight(albedo, GROUND_SHADE, groundLight(point, ground.normal)), point);
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
}
