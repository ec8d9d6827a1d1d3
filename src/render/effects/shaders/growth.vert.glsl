// A solid turned on a lathe. `position.x` runs round it and `position.y` from its foot to its tip, both 0 to 1.

// Its foot, and its radius.
attribute vec4 aFoot;
// From its foot to its tip, and how far the tip hooks over.
attribute vec4 aAxis;
// Form, ink, the yaw of the hook, how brightly it glows.
attribute vec4 aLook;
// Time of birth, and life in seconds.
attribute vec4 aTime;

varying vec3 vNormal;
varying vec3 vPlace;
varying vec2 vPoint;
flat varying vec4 vLook;

const float SPROUT_SECONDS = 0.16;
const float SINK_SECONDS = 0.25;
const float BUD_OVER_HERO = 0.55;
// Within these distances of the camera, what grows from the ground ducks.
const vec2 DUCK_METRES = vec2(2.0, 4.5);

// A bud is a drop standing on its round end; a spike only narrows; a crag is a column with a broken point.
float girth(float v) {
  if (int(aLook.x) == FORM_CRAG) return min(1.0 - 0.45 * v, (1.0 - v) * 2.0);
  if (int(aLook.x) == FORM_ROCK) return sin(v * PI);
  if (int(aLook.x) == FORM_SPIKE) return (1.0 - v) * (1.0 - 0.35 * v);
  return sin(v * PI) * (1.0 - 0.5 * v * v * v) * 1.08;
}

float rise(float v) {
  if (int(aLook.x) == FORM_ROCK) return (1.0 - cos(v * PI)) * 0.5;
  return int(aLook.x) == FORM_BUD ? (1.0 - cos(v * PI)) * 0.36 + 0.28 * v * v * v * v : v;
}

// Stone is knocked out of true, the same way on both sides of the seam.
float roughness() {
  if (int(aLook.x) < FORM_ROCK) return 1.0;
  return 0.78 + 0.4 * hash(floor(fract(position.x + 0.01) * 7.0) + floor(position.y * 3.0 + 0.1) * 9.0 + floor(aLook.z * 3.0));
}

// From 0 to 1 with an overshoot, and back to 0 at the end.
float grown() {
  if (aTime.x < -1.0) return 1.0;
  float age = uSeconds - aTime.x;
  float spring = smoothstep(0.0, 0.6, age / SPROUT_SECONDS) * 1.2 - 0.2 * smoothstep(0.6, 1.6, age / SPROUT_SECONDS);
  float duck = smoothstep(DUCK_METRES.x, DUCK_METRES.y, distance(aFoot.xz, cameraPosition.xz));
  return spring * smoothstep(0.0, SINK_SECONDS, aTime.y - age) * duck;
}

// A bud is solid, so where it would hide the hero it shrinks.
float modesty() {
  if (int(aLook.x) != FORM_BUD) return 1.0;
  return mix(1.0, BUD_OVER_HERO, hidesHero((viewMatrix * vec4(aFoot.xyz + aAxis.xyz * 0.5, 1.0)).xyz));
}

void main() {
  const float NUDGE = 0.02;
  float v = position.y;
  float metres = length(aAxis.xyz);
  vec3 up = aAxis.xyz / metres;
  vec3 side = normalize(cross(up, abs(up.x) < 0.9 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0)));
  vec3 outward = side * cos(position.x * TAU) + cross(up, side) * sin(position.x * TAU);
  vec3 hook = vec3(sin(aLook.z), -0.25, cos(aLook.z)) * aAxis.w * v * v;
  vec2 slope = vec2((rise(v + NUDGE) - rise(v - NUDGE)) * metres, (girth(v - NUDGE) - girth(v + NUDGE)) * aFoot.w);

  vPlace = aFoot.xyz + (aAxis.xyz * rise(v) + outward * girth(v) * roughness() * aFoot.w + hook) * grown() * modesty();
  vNormal = normalize(outward * slope.x + up * slope.y);
  vPoint = position.xy;
  vLook = aLook;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPlace, 1.0);
}
