// A curve swept round an upright axis. `position.x` runs round it and `position.y` along the curve, both 0 to 1.

// Centre, and time of birth.
attribute vec4 aCentre;
// The curve's start and its handle, each a radius and a height.
attribute vec4 aCurve;
// The curve's end, life in seconds, seed.
attribute vec4 aEnd;
// Scale across, at birth and when grown; then the same upwards.
attribute vec4 aGrowth;
// Yaw, spin, the angle swept, tilt.
attribute vec4 aTurn;
// Pattern, ink, repeats round it, twist.
attribute vec4 aLook;
// The ground's slope along x and z, how full the pattern is, opacity.
attribute vec4 aCoat;

varying vec2 vPoint;
varying float vOpacity;
varying vec3 vSeen;
// Age, wear, seed, fullness.
flat varying vec4 vState;
flat varying vec4 vLook;

const float GROW_SECONDS = 0.45;
const float WEAR_SECONDS = 0.4;
const vec2 FADE_METRES = vec2(1.8, 3.8);

void main() {
  float age = uSeconds - aCentre.w;
  float life = aEnd.z;
  float v = position.y;
  vec2 curve = mix(mix(aCurve.xy, aCurve.zw, v), mix(aCurve.zw, aEnd.xy, v), v);
  curve *= mix(aGrowth.xz, aGrowth.yw, easeOut(age / min(life, GROW_SECONDS)));
  float wearSeconds = min(life * 0.75, WEAR_SECONDS);
  float worn = max(age - life + wearSeconds, 0.0) / wearSeconds;
  // A wave's ends sink into the ground, unless a twist says that it goes all round.
  float ends = aLook.w > 0.0 ? 0.0 : pow(abs(position.x * 2.0 - 1.0) + 1e-5, 3.5);
  if (int(aLook.x) == PATTERN_WAVE) curve.y *= (1.0 - ends) * (1.0 - worn * worn);

  vec3 away = vec3(0.0, curve.y, curve.x);
  away.xz = turn(away.xz, (position.x - 0.5) * aTurn.z + spun(aTurn.y, age));
  away.xy = turn(away.xy, aTurn.w);
  away.xz = turn(away.xz, aTurn.x);
  away.y += dot(away.xz, aCoat.xy);
  vec4 seen = viewMatrix * vec4(aCentre.xyz + away, 1.0);

  vPoint = position.xy;
  vSeen = seen.xyz;
  vOpacity = aCoat.w * smoothstep(FADE_METRES.x, FADE_METRES.y, -seen.z);
  vState = vec4(age, worn, aEnd.w, aCoat.z);
  vLook = aLook;
  gl_Position = age > -1e-3 && age < life ? projectionMatrix * seen : vec4(2.0, 2.0, 2.0, 1.0);
}
