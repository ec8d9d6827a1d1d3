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

// `vCorner` is the way across from -1 to 1, and metres up. Pulses climb a white core in a soft glow.
vec4 beacon() {
  float swell = smoothstep(-1.5, 14.0, vCorner.y);
  float inward = max(1.0 - abs(vCorner.x) / swell, 0.0);
  float pulse = smoothstep(0.5, 1.0, sin(sqrt(max(vCorner.y, 0.0)) * 1.6 - vBeat * 1.4));
  float core = smoothstep(0.72 - 0.1 * pulse, 0.94, inward);
  float cover = (inward * inward * (0.55 + 0.25 * pulse) + core * 0.45) * smoothstep(BEACON_METRES, BEACON_METRES * 0.5, vCorner.y);
  return vec4(vColour.rgb * (1.0 + core * vec3(2.2, 0.25, 0.15)), min(cover, 1.0) * vColour.a);
}

float sunbeamCover() {
  float strands = 0.75 + 0.25 * sin(vCorner.x * 7.0 + vBeat * 40.0);
  return smoothstep(1.0, 0.3, abs(vCorner.x)) * strands * smoothstep(-1.0, -0.8, vCorner.y) * smoothstep(1.0, -0.2, vCorner.y);
}

void main() {
  float outline = vKind == PETAL ? petalOutline() : vKind == BIRD ? birdOutline() : butterflyOutline();
  float crisp = clamp(0.5 - outline / (fwidth(vCorner.x) + fwidth(vCorner.y)) * 2.0, 0.0, 1.0);
  float billow = noiseTile(vCorner * 1.6 + vColour.a).r;
  float cover = vKind == SPRAY ? 1.0 - smoothstep(0.35, 0.95, length(vCorner) + (billow - 0.35) * 0.6) : crisp;
  float halo = max(1.0 - length(vCorner), 0.0);
  if (vKind == SPARK) cover = halo * halo * 0.22 + smoothstep(0.72, 0.88, halo) * 0.78;
  if (vKind == SUNBEAM) cover = sunbeamCover();
  gl_FragColor = vKind == BEACON ? beacon() : vec4(vColour.rgb, vColour.a * cover);
  #include <colorspace_fragment>
}
