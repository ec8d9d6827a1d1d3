void main() {
  gl_Position = projectionMatrix * viewMatrix * vec4(worldPositionOf(readActor()), 1.0);
}
