flat varying vec3 vColour;
flat varying vec3 vHeart;
varying vec2 vPetal;

const float PETALS = 5.0;

void main() {
  float radius = length(vPetal);
  if (radius > 0.5 && radius > 0.5 + 0.5 * abs(cos(atan(vPetal.y, vPetal.x) * PETALS / 2.0))) discard;
  gl_FragColor = vec4(mix(vHeart, vColour, smoothstep(0.22, 0.32, radius)), 1.0);
  #include <colorspace_fragment>
}
