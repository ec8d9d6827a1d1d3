const float SAMPLES = 4.0;

// The share of this pixel's samples to cover: a figure fades without being sorted, and without showing its insides.
// An ordered 4 by 4 pattern fills in between the few shares that there are.
float coverageOf(float opacity) {
  vec2 fine = mod(floor(gl_FragCoord.xy), 2.0);
  vec2 coarse = mod(floor(gl_FragCoord.xy / 2.0), 2.0);
  float rank = mod(fine.x * 2.0 + fine.y * 3.0, 4.0) * 4.0 + mod(coarse.x * 2.0 + coarse.y * 3.0, 4.0);
  return floor(opacity * SAMPLES + (rank + 0.5) / 16.0) / SAMPLES;
}
