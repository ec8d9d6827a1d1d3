// What the effects share. They are painted like cels: a dark rim, a flat body and a bright core, with hard edges.
// They leave by wearing thin rather than by fading.

// Three colours for each ink: rim, body, core. The body's fourth number is how much it glows.
uniform vec4 uInks[INK_COUNT * 3];

const float PI = 3.14159265;
const float TAU = 6.2831853;
const float RIM_TONE = 0.22;
const float CORE_TONE = 0.62;

float hash(float n) {
  float x = fract(n * 0.1031);
  x *= x + 33.33;
  return fract(x * (x + x));
}

// Smooth noise from 0 to 1 that repeats every `period` along x, so that it can wrap round a ring.
float loopNoise(vec2 point, float period) {
  vec2 cell = floor(point);
  vec2 blend = smoothstep(0.0, 1.0, point - cell);
  vec2 columns = mod(cell.x + vec2(0.0, 1.0), period);
  float row = mod(cell.y, 64.0) * 37.0;
  return mix(
    mix(hash(columns.x + row), hash(columns.y + row), blend.x),
    mix(hash(columns.x + row + 37.0), hash(columns.y + row + 37.0), blend.x),
    blend.y);
}

float easeOut(float t) {
  float left = 1.0 - clamp(t, 0.0, 1.0);
  return 1.0 - left * left * left;
}

// Turns (x, z) by a yaw, or (x, y) clockwise.
vec2 turn(vec2 point, float angle) {
  float c = cos(angle);
  float s = sin(angle);
  return vec2(c * point.x + s * point.y, c * point.y - s * point.x);
}
