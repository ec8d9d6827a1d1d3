varying vec3 vColour;

void main() {
  // Multisampling can read a varying outside a thin blade, where it runs wild.
  gl_FragColor = vec4(clamp(vColour, 0.0, 1.0), 1.0);
  #include <colorspace_fragment>
}
