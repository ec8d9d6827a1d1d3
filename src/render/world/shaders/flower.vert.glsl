flat varying vec3 vColour;
flat varying vec3 vHeart;
flat varying int vForm;
// From -1 to 1 across the head.
varying vec2 vPetal;

const float STEM_METRES = 0.004;
const float REED_BELT_METRES = 1.5;

struct Flower {
  int form;
  vec3 colour;
  float heightMetres;
  // Half the head's width and height.
  vec2 headMetres;
};

// Kinds grow in drifts, and reeds by the water.
Flower flowerAt(vec3 root) {
  if (root.y - uWaterLevel < REED_BELT_METRES) return Flower(REED, FROM_HEX(0x94643c), 0.85, vec2(0.02, 0.1));
  float kind = noiseTile(root.xz * 0.17 + 5.0).g + (aPlant.w - 0.5) * 0.08;
  vec4 biomes = step(fract(aPlant.w * 29.0) * 0.6 + 0.2, biomesAt(root.xz));
  if (biomes.FOREST > 0.0) return Flower(SPIKE, kind < 0.55 ? FROM_HEX(0x8ca4ff) : FROM_HEX(0xa0fff0), 0.36, vec2(0.036, 0.1));
  if (biomes.DESERT > 0.0) return Flower(DAISY, FROM_HEX(0xff6040), 0.45, vec2(0.046, 0.035));
  if (biomes.HIGHLAND > 0.0) return Flower(DAISY, kind < 0.5 ? FROM_HEX(0x7c8cff) : vec3(1.0), 0.24, vec2(0.04, 0.032));
  if (biomes.LAKELAND > 0.0 && kind > 0.45) return Flower(SPIKE, kind < 0.6 ? FROM_HEX(0xc898f8) : FROM_HEX(0xffa8d0), 0.55, vec2(0.036, 0.15));
  if (kind < 0.33) return Flower(SPIKE, FROM_HEX(0xa494f8), 0.46, vec2(0.036, 0.13));
  if (kind > 0.71) return Flower(SPIKE, FROM_HEX(0xf4e4a0), 0.56, vec2(0.022, 0.12));
  vec3 colour = kind < 0.38 ? FROM_HEX(0x9dbcff) : kind < 0.57 ? vec3(1.0) : kind < 0.66 ? FROM_HEX(0xffdc4a) : FROM_HEX(0xffb4cc);
  return Flower(DAISY, colour, 0.36, vec2(0.046, 0.035));
}

// From 0 to 1.
float growthAt(vec3 root, float metres) {
  Ground ground = groundAt(root);
  float drifts = noiseTile(root.xz * 0.33 + 9.0).r;
  float sown = max(ground.flowers, step(root.y - uWaterLevel, REED_BELT_METRES));
  float share = max(smoothstep(0.6, 0.72, drifts) * 0.8, sown * smoothstep(0.3, 0.55, drifts));
  return step(aPlant.z, share) * step(strawAt(root.xz).dry, 0.1) * step(0.5, fertility(ground)) * lensRoom(root) * (1.0 - smoothstep(0.7, 1.0, metres / (uSward.y * FLOWER_REACH)));
}

void main() {
  vec2 spot = plantSpot();
  float metres = distance(spot, cameraPosition.xz);
  vec3 root = vec3(spot.x, groundHeight(spot), spot.y);
  float growth = growthAt(root, metres);
  gl_Position = OFF_SCREEN;
  if (growth <= 0.0) return;

  Flower flower = flowerAt(root);
  vec3 tip = leaningTip(root, gustAt(spot) * 0.5, 0.2);
  vec3 head = root + tip * flower.heightMetres * (0.78 + 0.45 * fract(aPlant.w * 13.0));
  bool isHead = position.y > 1.5;
  vForm = isHead ? flower.form : STEM;
  vPetal = vec2(position.x, position.y - 3.0);
  // A daisy is turned any way; a spike follows its stem.
  vec2 up = flower.form == DAISY ? vec2(sin(aPlant.w * 40.0), cos(aPlant.w * 40.0)) : normalize((mat3(viewMatrix) * tip).xy);
  vec2 corner = mat2(up.y, -up.x, up) * (vPetal * flower.headMetres) * (0.75 + 0.5 * aPlant.w) * (1.0 + metres * 0.015);
  vec3 offset = isHead ? vec3(corner, 0.02) : vec3(position.x * STEM_METRES * (1.0 + metres * 0.12) * flower.heightMetres / 0.36, 0.0, 0.0);
  vec3 point = mix(root, head, min(position.y, 1.0) * growth) + offset * growth * mat3(viewMatrix);

  vec3 light = toonLight(vec3(0.95), vec3(0.5, 0.6, 0.82), sunShadow(head, UP));
  vec3 colour = isHead ? flower.colour : FROM_HEX(0x4f9e48);
  vColour = finishScenery(colour * light, head);
  vHeart = finishScenery((vForm == DAISY ? FROM_HEX(0xf4b020) : colour * colour) * light, head);
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
}
