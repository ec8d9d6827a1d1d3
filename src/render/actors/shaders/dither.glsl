// An ordered 4 by 4 pattern: a figure fades without being sorted, and without showing its insides.
bool isDitheredAway(float opacity) {
  vec2 fine = mod(floor(gl_FragCoord.xy), 2.0);
  vec2 coarse = mod(floor(gl_FragCoord.xy / 2.0), 2.0);
  float rank = mod(fine.x * 2.0 + fine.y * 3.0, 4.0) * 4.0 + mod(coarse.x * 2.0 + coarse.y * 3.0, 4.0);
  return opacity < (rank + 0.5) / 16.0;
}
