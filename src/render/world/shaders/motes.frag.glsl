varying vec2 vCorner;
flat varying vec4 vColour;
flat varying int vKind;
flat varying float vBeat;

// Each outline is negative inside.
float petalOutline() {
  return abs(vCorner.y) - (0.3 + 0.18 * vBeat) * (1.0 - vCorner.x * vCorner.x);
}

float birdOutline() {
  float span = abs(vCorner.x);
  float wing = span * (0.55 + 0.35 * vBeat) - span * span * (0.5 - 0.1 * vBeat);
  return abs(vCorner.y - wing) - 0.11 * (1.0 - span);
}

float butterflyOutline() {
  vec2 point = vec2(abs(vCorner.x) / (0.62 + 0.38 * vBeat), vCorner.y);
  return min(distance(point, vec2(0.5, 0.3)) - 0.48, distance(point, vec2(0.36, -0.36)) - 0.34);
}

void main() {
  float outline = vKind == PETAL ? petalOutline() : vKind == BIRD ? birdOutline() : butterflyOutline();
  float crisp = clamp(0.5 - outline / (fwidth(vCorner.x) + fwidth(vCorner.y)) * 2.0, 0.0, 1.0);
  float billow = noiseTile(vCorner * 1.6 + vColour.a).r;
  float cover = vKind == SPRAY ? 1.0 - smoothstep(0.35, 0.95, length(vCorner) + (billow - 0.35) * 0.6) : crisp;
  float halo = max(1.0 - length(vCorner), 0.0);
  if (vKind == SPARK) cover = halo * halo * 0.22 + smoothstep(0.72, 0.88, halo) * 0.78;
  gl_FragColor = vec4(vColour.rgb, vColour.a * cover);
  #include <colorspace_fragment>
}
