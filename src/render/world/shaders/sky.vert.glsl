attribute float aDrift;
varying vec3 vDirection;
varying vec2 vUv;
flat varying float vDrift;

const float SWAY_RADIANS = 0.25;

void main() {
  // The wind swings clouds to and fro over many minutes; they never circle, so their painted side stays to the south.
  float turn = sin(dot(uWindBlown, vec2(-0.004, 0.001))) * SWAY_RADIANS * aDrift;
  vDirection = vec3(position.x * cos(turn) + position.z * sin(turn), position.y, position.z * cos(turn) - position.x * sin(turn));
  vUv = uv;
  vDrift = aDrift;
  vec4 clip = projectionMatrix * vec4(mat3(viewMatrix) * vDirection * 100.0, 1.0);
  gl_Position = vec4(clip.xy, clip.w * 0.999999, clip.w);
}
