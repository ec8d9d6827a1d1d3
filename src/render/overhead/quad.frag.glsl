uniform sampler2D uAtlas;
uniform float uSpreadTexels;

varying vec2 vUv;
// The place within the quad and its half size, in points.
varying vec4 vBar;
varying vec4 vColour;
// Growth, paleness, and points per texel (0 for a bar).
varying vec3 vStyle;

float insideBar(vec2 place, vec2 halfSize) {
  float radius = min(halfSize.x, halfSize.y);
  return radius - length(max(abs(place) - halfSize + radius, 0.0));
}

void main() {
  float pointsPerPixel = length(vec2(dFdx(vBar.y), dFdy(vBar.y)));
  float field = texture2D(uAtlas, vUv, -1.0).r;
  float inside = vStyle.z == 0.0 ? insideBar(vBar.xy, vBar.zw) : (field * 2.0 - 1.0) * uSpreadTexels * vStyle.z;
  float cover = clamp((inside + vStyle.x) / pointsPerPixel + 0.5, 0.0, 1.0);
  // Beyond the field's reach every texel reads the same, which would show as a faint box when small.
  if (vStyle.z > 0.0) cover *= smoothstep(0.0, 0.08, field);
  if (cover * vColour.a < 0.004) discard;

  float pale = vStyle.y * smoothstep(0.25, -0.55, vBar.y / vBar.w);
  // A power keeps the colour vivid, where mixing in white would turn fire to salmon.
  gl_FragColor = vec4(pow(max(vColour.rgb, 0.004), vec3(1.0 - pale)), cover * vColour.a);
  #include <colorspace_fragment>
}
