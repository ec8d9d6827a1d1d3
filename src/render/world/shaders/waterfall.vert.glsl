attribute vec4 aFlow;
varying vec4 vFlow;
varying vec3 vPoint;

void main() {
  vFlow = aFlow;
  vPoint = position;
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
}
