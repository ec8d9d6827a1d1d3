attribute vec3 aMiddle;
attribute vec2 aSize;
varying vec3 vPoint;

void main() {
  vPoint = aMiddle + vec3(position.x * aSize.x, 0.0, position.z * aSize.y);
  gl_Position = projectionMatrix * viewMatrix * vec4(vPoint, 1.0);
}
