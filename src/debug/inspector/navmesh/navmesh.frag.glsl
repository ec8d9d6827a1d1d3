uniform bool uFills;
uniform float uFillOpacity;
uniform bool uBorders;
uniform vec3 uBorderColour;
uniform float uPixelRatio;
uniform float uReachMetres;
varying vec3 vPoint;
varying float vInMetres;
flat varying vec3 vColour;
flat varying vec2 vBorderAndBarred;

const float STRIPE_METRES = 0.4;
// Only the half of a line that lies inside its polygon is drawn.
const float SIDE_PIXELS = 0.55;
const float BORDER_PIXELS = 2.4;

vec4 over(vec4 under, vec3 colour, float opacity) {
  float both = opacity + under.a * (1.0 - opacity);
  return vec4(mix(under.rgb, colour, opacity / max(both, 1e-4)), both);
}

void main() {
  float metresAPixel = max(length(vec2(dFdx(vInMetres), dFdy(vInMetres))), 1e-6) * uPixelRatio;
  float pixels = vInMetres / metresAPixel;
  // From afar the lines would be all that there was to see.
  float nearness = 1.0 - smoothstep(0.15, 1.2, metresAPixel);
  float stripe = step(0.5, fract((vPoint.x + vPoint.z) / STRIPE_METRES / 2.0)) * vBorderAndBarred.y;
  vec4 colour = vec4(vColour, uFills ? uFillOpacity + 0.3 * stripe + 0.12 * (1.0 - nearness) : 0.0);
  if (uBorders && vBorderAndBarred.x > 0.5) {
    colour = over(colour, uBorderColour, clamp(mix(0.4, BORDER_PIXELS, nearness) + 0.5 - pixels, 0.0, 1.0) * 0.95);
  } else if (uFills) {
    colour = over(colour, mix(vColour, vec3(1.0), 0.7), clamp(SIDE_PIXELS + 0.5 - pixels, 0.0, 1.0) * 0.6 * nearness);
  }
  colour.a *= 1.0 - smoothstep(0.75, 1.0, distance(vPoint, cameraPosition) / uReachMetres);
  gl_FragColor = colour;
  #include <colorspace_fragment>
}
