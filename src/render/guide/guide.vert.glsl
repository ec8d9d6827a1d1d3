// A card that faces the camera: round one point, or drawn out between two. `position.xy` runs from -1 to 1.

// Its head, and half its width in metres.
attribute vec4 aHead;
// Its tail, which for a round card is its head, and the least that its half width may be for each metre of distance.
attribute vec4 aTail;
// Figure, opacity.
attribute vec4 aLook;

varying vec2 vPoint;
flat varying vec2 vLook;

// Cards fade as they come this near to the camera, where one would fill the screen.
const vec2 NEAR_METRES = vec2(2.5, 4.5);
// And nearer than this, one grows no wider on the screen.
const float FULL_SIZE_METRES = 7.5;

void main() {
  vec3 head = (viewMatrix * vec4(aHead.xyz, 1.0)).xyz;
  vec3 tail = (viewMatrix * vec4(aTail.xyz, 1.0)).xyz;
  vec3 seen = mix(tail, head, position.y * 0.5 + 0.5);
  float halfWidth = max(aHead.w * min(length(tail) / FULL_SIZE_METRES, 1.0), aTail.w * length(tail));
  if (aHead.xyz == aTail.xyz) seen.xy += position.xy * halfWidth;
  else seen += normalize(cross(head - tail, tail)) * position.x * halfWidth;
  vPoint = position.xy;
  vLook = vec2(aLook.x, aLook.y * smoothstep(NEAR_METRES.x, NEAR_METRES.y, length(tail)));
  gl_Position = projectionMatrix * vec4(seen, 1.0);
}
