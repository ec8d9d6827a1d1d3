// Shapes and moves a piece of a building by its placement's style. See pieces.ts.

const float SAIL_RADIANS_PER_SECOND = 0.45;
const float HOVER_METRES = 0.09;
const float PUFFS_PER_SECOND = 0.13;

int styleBits(int from, int to) {
  return (int(aStyle) >> from) & ((1 << (to - from)) - 1);
}

void taperPiece(inout vec3 point, inout vec3 facing) {
  vec2 taper = vec2(styleBits(BIT_TAPERX, BIT_TAPERZ), styleBits(BIT_TAPERZ, BIT_END)) / float(TAPER_STEPS);
  facing.y += dot(facing.xz * point.xz, taper);
  point.xz *= 1.0 - taper * (point.y + 0.5);
}

// A puff swells and shrinks as it climbs the length of its placement. Stacked ones are told apart by their height.
vec3 puff(vec3 local) {
  float age = fract(uSeconds * PUFFS_PER_SECOND + aPlace.y);
  float swell = (0.2 + age * 1.3) * min(age * 12.0, 1.0) * sqrt(1.0 - age * age * age * age) * (0.9 + 0.25 * sin(aPlace.y * 50.0));
  vec3 drift = vec3(WIND.x * age * age * 0.35 + sin(age * 5.0 + aPlace.y * 20.0) * age * 0.07, age * (0.5 + 0.5 * age) - 0.5, 0.0);
  return local / aSize * aSize.x * swell + drift * aSize.y;
}

// `local` is in metres along the piece's own axes.
void movePiece(inout vec3 local, inout vec3 facing) {
  int motion = styleBits(BIT_MOTION, BIT_WRAPPED);
  if (motion == MOTION_SPIN) {
    float angle = uSeconds * SAIL_RADIANS_PER_SECOND + aPlace.x;
    mat2 spin = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    local.xy = spin * local.xy;
    facing.xy = spin * facing.xy;
  } else if (motion == MOTION_FLUTTER) {
    local.z += (local.y + aSize.y * 0.5) * 0.3 * sin(uSeconds * 4.0 + aPlace.x * 1.7 + aPlace.z * 1.3);
  } else if (motion == MOTION_SMOKE) {
    local = puff(local);
    facing *= aSize;
  }
}

// Pieces near each other rise together, so a boat stays whole.
float hoverHeight() {
  if (styleBits(BIT_MOTION, BIT_WRAPPED) != MOTION_HOVER) return 0.0;
  return sin(uSeconds * 1.1 + (aPlace.x + aPlace.z) * 0.1) * HOVER_METRES;
}
