attribute vec4 aColour;
varying vec4 vColour;
varying vec3 vOffset;

void main() {
  vColour = aColour;
  vOffset = vec3(0.0, 0.0, 1.0);
  gl_Position = projectPulled(position, 0.2, 0.02);
}
