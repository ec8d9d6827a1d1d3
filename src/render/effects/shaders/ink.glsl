// What the effects share. They are painted like cels: a dark rim, a flat body and a bright core, with hard edges.
// They leave by wearing thin rather than by fading.

// Three colours for each ink: rim, body, core. The body's fourth number is how much it glows.
uniform vec4 uInks[INK_COUNT * 3];

const float PI = 3.14159265;
const float TAU = 6.2831853;
const float RIM_TONE = 0.22;
const float CORE_TONE = 0.62;
// How much of an effect is left where it would hide her.
const float OVER_HERO = 0.2;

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

// 1 for a point of view space that hides the played fighter from the camera, and 0 for one clear of her.
float hidesHero(vec3 seen) {
  const vec2 HALF_SIZE_METRES = vec2(0.75, 1.2);
  vec3 hero = (viewMatrix * vec4(uFocus, 1.0)).xyz;
  float aside = length((seen.xy * hero.z / min(seen.z, -0.1) - hero.xy) / HALF_SIZE_METRES);
  return (1.0 - smoothstep(0.7, 1.3, aside)) * smoothstep(0.0, 0.4, seen.z - hero.z);
}

// With less motion, what spins does so slowly.
float spun(float radiansPerSecond, float age) {
  return radiansPerSecond * age * (1.0 - 0.7 * uCalm);
}

// Turns (x, z) by a yaw, or (x, y) clockwise.
vec2 turn(vec2 point, float angle) {
  float c = cos(angle);
  float s = sin(angle);
  return vec2(c * point.x + s * point.y, c * point.y - s * point.x);
}
