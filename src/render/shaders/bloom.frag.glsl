uniform sampler2D uPicture;
varying vec2 vUv;
// What is too bright round a point, and the mean of all that is there.
layout(location = 0) out vec4 glare;
layout(location = 1) out vec4 surround;

const float THRESHOLD = 1.05;
const float BRIGHTEST = 16.0;
const int TAPS = 12;
const float GROWTH = 1.22;

// Each tap reads the mipmap whose pixels are as wide as its radius.
void main() {
  vec2 pixels = vec2(textureSize(uPicture, 0));
  vec3 excess = vec3(0.0);
  vec3 sum = vec3(0.0);
  float radius = 1.0 / float(ROWS);
  for (int tap = 0; tap < TAPS; tap++) {
    vec3 seen = textureLod(uPicture, vUv + spiral(tap, radius * 0.8, pixels), log2(radius * pixels.y)).rgb;
    // One wild pixel would otherwise spread through the mipmaps over the whole picture.
    seen = min(max(seen, 0.0), BRIGHTEST);
    excess += max(seen - THRESHOLD, 0.0);
    sum += seen;
    radius *= GROWTH;
  }
  glare = vec4(excess / float(TAPS), 1.0);
  surround = vec4(sum / float(TAPS), 1.0);
}
