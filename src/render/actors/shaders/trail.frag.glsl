// The metres along the sweep of its tail and its head, and how far it has dissolved.
uniform vec3 uSpan;
uniform vec3 uColour;

varying vec2 vAlong;
varying vec3 vFromBody;

const float GLINT_SPACING = 0.6;

float hash(vec2 cell) {
  vec3 mixed = fract(cell.xyx * vec3(0.1271, 0.3117, 0.0747));
  mixed += dot(mixed, mixed.yzx + 19.19);
  return fract((mixed.x + mixed.y) * mixed.z);
}

float noise(vec2 at) {
  vec2 cell = floor(at);
  vec2 share = smoothstep(0.0, 1.0, at - cell);
  return mix(
    mix(hash(cell), hash(cell + vec2(1.0, 0.0)), share.x),
    mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), share.x),
    share.y
  );
}

// Four-pointed stars scattered along the sweep, each twinkling once as the trail dissolves.
float glints(float dissolved) {
  float cell = floor(vAlong.x / GLINT_SPACING);
  float chance = hash(vec2(cell, 7.0));
  vec2 centre = vec2((cell + 0.3 + 0.4 * chance) * GLINT_SPACING, 0.2 + 0.45 * hash(vec2(cell, 31.0)));
  float size = 0.17 * sin(3.14 * clamp(dissolved * (0.8 + chance * 0.5) + 0.25, 0.0, 1.0));
  vec2 offset = sqrt(abs(vAlong - centre) / max(size, 1e-4));
  return 1.0 - smoothstep(0.85, 1.0, offset.x + offset.y);
}

void main() {
  // 0 at the tail and 1 at the blade.
  float lead = (vAlong.x - uSpan.x) / (uSpan.y - uSpan.x);
  if (lead <= 0.0 || lead >= 1.0) discard;
  float dissolved = uSpan.z;

  // 0 at the outer edge and 1 at the inner, of a crescent that narrows to its tail.
  float depth = vAlong.y / ((0.04 + 0.96 * pow(lead, 0.9)) * (1.0 - 0.35 * dissolved));
  float streaks = noise(vec2(vAlong.x * 0.7, depth * 13.0)) * 0.7 + noise(vec2(vAlong.x * 1.3, depth * 27.0)) * 0.3;
  float cut = mix(-0.1, 0.52, smoothstep(0.08, 0.4, depth)) + smoothstep(0.55, 1.0, depth) * 0.5 + dissolved * dissolved * 0.9;
  float solid = smoothstep(0.0, 0.05, streaks - cut);
  float veil = 0.34 * (1.0 - smoothstep(0.1, 0.95, depth)) * (1.0 - dissolved);
  float ends = smoothstep(0.0, 0.14, lead) * smoothstep(0.0, 0.1, uSpan.y - vAlong.x - depth * 0.5);

  vec3 deep = uColour * mix(uColour, vec3(0.9, 0.8, 1.3), 0.6) * 1.3;
  vec3 colour = mix(uColour * 1.15, deep, smoothstep(0.2, 0.55, depth));
  float edge = 1.0 - smoothstep(0.09, 0.13, depth + (streaks - 0.5) * 0.08 + dissolved * 0.1);
  colour = mix(colour, 1.15 + uColour, edge);
  // Where it passes in front of her it thins, so that she is never hidden by her own cut.
  float covering = (1.0 - smoothstep(0.25, 0.75, length(vFromBody.xy * vec2(1.0, 0.7)))) * smoothstep(0.0, 0.3, vFromBody.z);
  float opacity = max(solid * mix(0.86, 1.0, edge), veil) * (1.0 - covering * mix(0.75, 0.3, edge));
  float glint = glints(dissolved) * (1.0 - covering);
  gl_FragColor = vec4(mix(colour, 1.3 + uColour, glint), max(opacity * ends, glint) * (1.0 - smoothstep(0.7, 1.0, dissolved)));
  #include <colorspace_fragment>
}
