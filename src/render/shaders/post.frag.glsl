uniform sampler2D uPicture;
uniform sampler2D uDepth;
uniform sampler2D uGlare;
uniform sampler2D uSurround;
uniform vec2 uClipMetres;
uniform bool uBare;
uniform float uVignette;
uniform float uSoftness;
varying vec2 vUv;

const float BLOOM_STRENGTH = 0.85;
const float SOFT_RADIUS = 0.0024;
const int SOFT_TAPS = 8;
const vec3 SOFT_WASH = vec3(0.5, 0.68, 0.9);

float remoteness(vec2 uv) {
  float depth = textureLod(uDepth, uv, 0.0).r;
  float metres = uClipMetres.x * uClipMetres.y / mix(uClipMetres.y, uClipMetres.x, depth);
  return smoothstep(18.0, 45.0, metres);
}

// Near pixels are left out of the blur, so that fighters have no halo.
vec3 softenBackground(vec3 colour, vec2 pixels) {
  float amount = remoteness(vUv) * uSoftness;
  if (amount <= 0.0) return colour;
  vec4 sum = vec4(colour, 1.0);
  for (int tap = 0; tap < SOFT_TAPS; tap++) {
    vec2 uv = vUv + spiral(tap, SOFT_RADIUS * amount * sqrt((float(tap) + 0.5) / float(SOFT_TAPS)), pixels);
    sum += vec4(textureLod(uPicture, uv, 0.0).rgb, 1.0) * remoteness(uv);
  }
  return mix(sum.rgb / sum.a, SOFT_WASH, 0.08 * amount * (1.0 - uVignette));
}

vec3 addBloom(vec3 colour) {
  vec3 aglow = mix(colour, max(colour, textureLod(uSurround, vUv, 0.0).rgb), 0.08);
  return aglow + textureLod(uGlare, vUv, 0.0).rgb * BLOOM_STRENGTH;
}

vec3 finish(vec3 colour) {
  if (uSoftness > 0.01) colour = softenBackground(colour, vec2(textureSize(uPicture, 0)));
  colour = addBloom(colour);
  // What is too bright to show spills towards white.
  colour += max(max(colour.r, max(colour.g, colour.b)) - 1.0, 0.0) * 0.18;
  float corner = length(vUv - 0.5) * 1.414;
  return min(colour * (1.0 - corner * corner * mix(0.22 * corner, 0.7, uVignette)), 1.0);
}

void main() {
  vec3 colour = textureLod(uPicture, vUv, 0.0).rgb;
  gl_FragColor = vec4(uBare ? colour : finish(colour), 1.0);
  #include <colorspace_fragment>
}
