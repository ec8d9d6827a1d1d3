// Centre, and time of birth.
attribute vec4 aCentre;
// Where it starts from the centre, and its life in seconds.
attribute vec4 aOffset;
// Velocity (for a beam, its far end from the centre), and a seed.
attribute vec4 aVelocity;
// Drag, gravity, turning round the centre, metres drawn nearer the camera.
attribute vec4 aForces;
// Half its width at birth and at death, length over width, facing.
attribute vec4 aSize;
// Shape, ink, roll, spin.
attribute vec4 aLook;

varying vec2 vPoint;
varying vec3 vSeen;
// Share of its life gone, seed, length over width, opacity.
flat varying vec4 vState;
flat varying ivec2 vLook;

const float GLANCE_SECONDS = 0.02;
// Nearer the camera than this, a sprite grows no more on screen: it would hide the fight, and cost overdraw.
const float FULL_SIZE_METRES = 5.5;
const vec2 FADE_METRES = vec2(1.0, 2.4);

float nearShrink(vec3 seen) {
  return clamp(-seen.z / FULL_SIZE_METRES, 0.0, 1.0);
}

vec3 viewPlace(float age) {
  float travel = aForces.x > 0.0 ? (1.0 - exp(-aForces.x * age)) / aForces.x : age;
  vec3 away = aOffset.xyz + aVelocity.xyz * travel;
  away.xz = turn(away.xz, aForces.z * age);
  away.y -= 0.5 * aForces.y * age * age;
  return (viewMatrix * vec4(aCentre.xyz + away, 1.0)).xyz;
}

vec3 beamCorner(vec3 span, float width) {
  vec3 from = viewPlace(0.0);
  vec3 along = mat3(viewMatrix) * span;
  vec3 point = from + along * (position.y * 0.5 + 0.5);
  return point + normalize(cross(along, -point) + 1e-6) * position.x * width * nearShrink(point);
}

vec3 spriteCorner(float age, float width) {
  bool flies = int(aSize.w) == FACING_FLIGHT;
  float travelled = flies ? 0.0 : age;
  vec3 centre = viewPlace(travelled);
  vec2 corner = position.xy * vec2(1.0, aSize.z) * width * nearShrink(centre);
  if (int(aSize.w) != FACING_MOTION && !flies) return centre + vec3(turn(corner, aLook.z + spun(aLook.w, age)), 0.0);
  vec3 ahead = viewPlace(travelled + GLANCE_SECONDS);
  vec2 heading = normalize(ahead.xy / -ahead.z - centre.xy / -centre.z + vec2(0.0, 1e-7));
  return centre + vec3(vec2(heading.y, -heading.x) * corner.x + heading * corner.y, 0.0);
}

void main() {
  float age = uSeconds - aCentre.w;
  float t = age / aOffset.w;
  float width = mix(aSize.x, aSize.y, easeOut(t));
  bool column = int(aSize.w) == FACING_COLUMN;
  bool beam = column || int(aSize.w) == FACING_BEAM;
  vec3 span = column ? vec3(0.0, 2.0 * aSize.x * aSize.z, 0.0) : aVelocity.xyz;
  vec3 corner = beam ? beamCorner(span, width) : spriteCorner(age, width);
  vec3 centre = viewPlace(beam || int(aSize.w) == FACING_FLIGHT ? 0.0 : age);
  float metres = -centre.z;
  float opacity = beam && !column ? 1.0 : smoothstep(FADE_METRES.x, FADE_METRES.y, metres);
  // Sliding along the line of sight changes only the depth, so a sprite is not cut by the body that it sits on.
  corner *= max(1.0 - aForces.w / max(metres, 0.1), 0.3);

  vPoint = position.xy;
  vSeen = corner;
  vState = vec4(clamp(t, 0.0, 1.0), aVelocity.w, beam ? length(span) / (2.0 * width) : aSize.z, opacity);
  vLook = ivec2(aLook.xy);
  bool shown = age > -1e-3 && t < 1.0 && opacity > 0.0;
  gl_Position = shown ? projectionMatrix * vec4(corner, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
