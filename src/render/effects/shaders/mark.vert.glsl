// A patch of four by four points draped over the ground. `position.xy` counts them.

// Where the mark is centred (x, z), its yaw, its reach.
attribute vec4 aPlace;
// The patch, in the mark's own axes: least x and z, greatest x and z.
attribute vec4 aBounds;
// Figure, ink, half its angle or width, seed.
attribute vec4 aLook;
// Time of birth, life in seconds, opacity, and its length if it is drawn out into a lane.
attribute vec4 aTime;
attribute vec4 aHeights0;
attribute vec4 aHeights1;
attribute vec4 aHeights2;
attribute vec4 aHeights3;

varying vec2 vPoint;
flat varying vec4 vLook;
// Share of its life gone, age, reach, opacity.
flat varying vec4 vState;
flat varying float vLength;

const float GRASS_METRES = 0.38;
const float MOST_SLIDE = 0.35;

void main() {
  vPoint = mix(aBounds.xy, aBounds.zw, position.xy / 3.0);
  vec2 spot = aPlace.xy + turn(vPoint, aPlace.z);
  float height = mat4(aHeights0, aHeights1, aHeights2, aHeights3)[int(position.y)][int(position.x)];
  vec4 seen = viewMatrix * vec4(spot.x, height, spot.y, 1.0);
  // Sliding up the line of sight to the height of the grass shows it over the blades, in the same place on screen.
  seen.xyz *= 1.0 - min(GRASS_METRES / max(cameraPosition.y - height, 0.1), MOST_SLIDE);

  float age = uSeconds - aTime.x;
  vLook = aLook;
  vLength = aTime.w;
  vState = vec4(age / aTime.y, age, aPlace.w, aTime.z);
  gl_Position = age > -1e-3 && age < aTime.y ? projectionMatrix * seen : vec4(2.0, 2.0, 2.0, 1.0);
}
