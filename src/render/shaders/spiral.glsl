const float GOLDEN_ANGLE = 2.39996;

// The offset of one of a ring of taps. Radii are shares of the picture's height, so the look does not depend on the resolution.
vec2 spiral(int tap, float radius, vec2 pixels) {
  float angle = float(tap) * GOLDEN_ANGLE;
  return vec2(cos(angle) * pixels.y / pixels.x, sin(angle)) * radius;
}
