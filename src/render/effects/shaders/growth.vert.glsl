// A solid turned on a lathe. `position.x` runs round it and `position.y` from its foot to its tip, both 0 to 1.

// Its foot, and its radius.
attribute vec4 aFoot;
// From its foot to its tip, and how far the tip hooks over.
attribute vec4 aAxis;
// Form, ink, the yaw of the hook, how brightly it glows.
attribute vec4 aLook;

varying vec3 vNormal;
varying vec3 vPlace;
varying vec2 vPoint;
flat varying vec4 vLook;

// A bud is a drop standing on its round end; a spike only narrows.
float girth(float v) {
  if (int(aLook.x) == FORM_SPIKE) return (1.0 - v) * (1.0 - 0.35 * v);
  return sin(v * PI) * (1.0 - 0.5 * v * v * v) * 1.08;
}

float rise(float v) {
  return int(aLook.x) == FORM_SPIKE ? v : (1.0 - cos(v * PI)) * 0.36 + 0.28 * v * v * v * v;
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

  vPlace = aFoot.xyz + aAxis.xyz * rise(v) + outward * girth(v) * aFoot.w + hook;
  vNormal = normalize(outward * slope.x + up * slope.y);
  vPoint = position.xy;
  vLook = aLook;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPlace, 1.0);
}
