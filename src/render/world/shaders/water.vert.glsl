varying vec3 vPoint;

const float REACH_METRES = 3800.0;

void main() {
  // Rings crowd towards the middle: huge triangles would lose precision underfoot.
  vec2 spot = cameraPosition.xz + position.xz * dot(position.xz, position.xz) * REACH_METRES;
  vPoint = vec3(spot.x, uWaterLevel, spot.y);
  gl_Position = projectionMatrix * viewMatrix * vec4(vPoint, 1.0);
}
