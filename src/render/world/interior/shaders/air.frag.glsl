varying vec2 vCorner;
flat varying vec4 vColour;
flat varying int vKind;
flat varying float vPhase;

float shaftCover() {
  float strands = 0.7 + 0.3 * sin(vCorner.x * 8.0 + sin(vPhase * 0.3) * 2.0) * sin(vCorner.x * 3.0 + vPhase * 0.2);
  return smoothstep(1.0, 0.6, abs(vCorner.x)) * strands * smoothstep(-1.0, 0.1, vCorner.y) * smoothstep(1.0, 0.92, vCorner.y);
}

// A tongue in three tones.
vec4 flame() {
  float up = vCorner.y * 0.5 + 0.5;
  float lick = noiseTile(vec2(vCorner.x * 1.2, up * 1.6 - vPhase * 2.6)).r - 0.5;
  float inside = sqrt(up) * (1.0 - up) * 2.3 - abs(vCorner.x + lick * up * 1.6) + lick * up;
  vec3 colour = mix(vec3(1.5, 0.25, 0.03), vec3(2.0, 0.8, 0.1), smoothstep(0.2, 0.25, inside));
  return vec4(mix(colour, vec3(2.2, 1.8, 0.7), smoothstep(0.5, 0.55, inside)), smoothstep(0.02, 0.08, inside) * vColour.a);
}

// A bubble is a ring with a glint, and the rest are sparks.
float moteCover(float inward) {
  if (IS_WATER) return smoothstep(0.0, 0.1, inward) * smoothstep(0.45, 0.1, inward) * 0.7 + smoothstep(0.25, 0.1, distance(vCorner, vec2(-0.3, 0.35)));
  return inward * inward * 0.35 + smoothstep(0.62, 0.8, inward) * 0.65;
}

void main() {
  float inward = max(1.0 - length(vCorner), 0.0);
  float leaf = smoothstep(0.0, 0.12, (0.36 + 0.14 * sin(vPhase * 3.0)) * (1.0 - vCorner.x * vCorner.x) - abs(vCorner.y));
  float cover = vKind == SHAFT ? shaftCover() : vKind == HALO ? inward * inward : vKind == MOTE ? moteCover(inward) : leaf;
  gl_FragColor = vKind == FLAME ? flame() : vec4(vColour.rgb, vColour.a * cover);
  #include <colorspace_fragment>
}
