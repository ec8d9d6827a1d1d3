uniform sampler2D uPicture;
uniform sampler2D uDepth;
uniform vec2 uClipMetres;
uniform bool uBare;
uniform float uVignette;
uniform float uSoftness;
varying vec2 vUv;

const float GOLDEN_ANGLE = 2.39996;
const float BLOOM_THRESHOLD = 1.05;
const float BLOOM_STRENGTH = 0.85;
const float BRIGHTEST = 16.0;
const int BLOOM_TAPS = 12;
// Radii are shares of the picture's height, so the look does not depend on the resolution.
const float BLOOM_FIRST_RADIUS = 0.005;
const float BLOOM_GROWTH = 1.22;
const float SOFT_RADIUS = 0.0024;
const int SOFT_TAPS = 8;
const vec3 SOFT_WASH = vec3(0.5, 0.68, 0.9);

vec2 spiral(int tap, float radius, vec2 pixels) {
  float angle = float(tap) * GOLDEN_ANGLE;
  return vec2(cos(angle) * pixels.y / pixels.x, sin(angle)) * radius;
}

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

// Each tap reads the mipmap whose pixels are as wide as its radius.
vec3 addBloom(vec3 colour, vec2 pixels) {
  vec3 glare = vec3(0.0);
  vec3 surround = vec3(0.0);
  float radius = BLOOM_FIRST_RADIUS;
  for (int tap = 0; tap < BLOOM_TAPS; tap++) {
    vec3 seen = textureLod(uPicture, vUv + spiral(tap, radius * 0.8, pixels), log2(radius * pixels.y)).rgb;
    // One wild pixel would otherwise spread through the mipmaps over the whole picture.
    seen = min(max(seen, 0.0), BRIGHTEST);
    glare += max(seen - BLOOM_THRESHOLD, 0.0);
    surround += seen;
    radius *= BLOOM_GROWTH;
  }
  vec3 aglow = mix(colour, max(colour, surround / float(BLOOM_TAPS)), 0.08);
  return aglow + glare * BLOOM_STRENGTH / float(BLOOM_TAPS);
}

vec3 finish(vec3 colour) {
  vec2 pixels = vec2(textureSize(uPicture, 0));
  if (uSoftness > 0.01) colour = softenBackground(colour, pixels);
  colour = addBloom(colour, pixels);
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
