flat varying vec3 vColour;
flat varying vec3 vHeart;
flat varying int vForm;
varying vec2 vPetal;

const float PETALS = 5.0;
const float WHORLS = 3.5;

void main() {
  float radius = length(vPetal);
  float heart = 0.0;
  if (vForm == DAISY) {
    if (radius > 0.5 && radius > 0.5 + 0.5 * abs(cos(atan(vPetal.y, vPetal.x) * PETALS / 2.0))) discard;
    heart = 1.0 - smoothstep(0.22, 0.32, radius);
  } else if (vForm == SPIKE) {
    float whorl = fract(vPetal.y * WHORLS - abs(vPetal.x) * 0.7);
    if (radius > 1.0 || abs(vPetal.x) > (0.7 - 0.45 * vPetal.y) * (0.5 + 0.5 * whorl)) discard;
    heart = (1.0 - whorl) * 0.6;
  } else if (vForm == REED && length(vPetal * vPetal) > 1.0) {
    discard;
  }
  gl_FragColor = vec4(mix(vColour, vHeart, heart), 1.0);
  #include <colorspace_fragment>
}
