uniform float uOpacity;
varying vec4 vColour;
varying vec3 vOffset;

void main() {
  float covered = clamp(vOffset.z + 0.5 - length(vOffset.xy), 0.0, 1.0);
  gl_FragColor = vec4(vColour.rgb, vColour.a * covered * uOpacity);
  #include <colorspace_fragment>
}
