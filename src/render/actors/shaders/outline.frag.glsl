varying vec3 vColour;

void main() {
  gl_FragColor = vec4(vColour, 1.0);
  #include <colorspace_fragment>
}
