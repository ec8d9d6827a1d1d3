flat varying vec3 vColour;
flat varying vec3 vHeart;
// From -1 to 1 across the head; 0 on the stem.
varying vec2 vPetal;

const float HEAD_METRES = 0.05;
const float STEM_METRES = 0.005;

vec3 petalColour(vec2 spot) {
  float kind = noiseTile(spot * 0.17 + 5.0).g + (aPlant.w - 0.5) * 0.08;
  if (kind < 0.36) return FROM_HEX(0x9dbcff);
  return kind < 0.57 ? vec3(1.0) : kind < 0.68 ? FROM_HEX(0xffdc4a) : FROM_HEX(0xffb4cc);
}

void main() {
  vec2 spot = plantSpot();
  float metres = distance(spot, cameraPosition.xz);
  vec3 root = vec3(spot.x, groundHeight(spot), spot.y);
  Ground ground = groundAt(root);
  float drifts = noiseTile(spot * 0.33 + 9.0).r;
  float share = max(smoothstep(0.6, 0.72, drifts) * 0.8, ground.flowers * smoothstep(0.3, 0.55, drifts));
  float growth = step(aPlant.z, share) * step(0.6, fertility(ground)) * (1.0 - smoothstep(0.7, 1.0, metres / (uSward.y * FLOWER_REACH)));
  gl_Position = OFF_SCREEN;
  if (growth <= 0.0) return;

  vec3 head = root + leaningTip(root, gustAt(spot) * 0.5, 0.2) * (0.28 + 0.17 * fract(aPlant.w * 13.0));
  bool isHead = position.y > 1.5;
  vPetal = isHead ? vec2(position.x, position.y - 3.0) : vec2(0.0);
  float turn = aPlant.w * 40.0;
  vec2 corner = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * vPetal * vec2(1.0, 0.85);
  float size = HEAD_METRES * (0.75 + 0.5 * aPlant.w) * (1.0 + metres * 0.02);
  vec3 offset = isHead ? vec3(corner * vec2(1.0, 0.8) * size, 0.02) : vec3(position.x * STEM_METRES, 0.0, 0.0);
  vec3 point = mix(root, head, min(position.y, 1.0) * growth) + offset * growth * mat3(viewMatrix);

  vec3 light = toonLight(vec3(1.0), vec3(0.5, 0.6, 0.82), sunShadow(head, UP));
  vColour = finishScenery(petalColour(spot) * light * 0.95, head);
  vHeart = finishScenery((isHead ? FROM_HEX(0xf4b020) : FROM_HEX(0x4f9e48)) * light, head);
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
}
