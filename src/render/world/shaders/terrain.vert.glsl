uniform float uSplit;
// The least corner's x and z, and the width.
attribute vec3 aPatch;
varying vec3 vPoint;

const float DIAGONAL = 1.415;

void main() {
  float width = aPatch.z;
  float cellMetres = width / float(PATCH_CELLS);
  vec2 cell = round(position.xz);
  vec2 spot = aPatch.xy + cell * cellMetres;
  // Odd vertices slide onto even ones between the last finer neighbour and the first coarser one: no cracks, no pops.
  float coarse = smoothstep((uSplit + DIAGONAL) * width, 2.0 * uSplit * width, distance(spot, cameraPosition.xz));
  spot -= mod(cell, 2.0) * cellMetres * coarse;
  vPoint = vec3(spot.x, groundHeight(spot), spot.y);
  gl_Position = projectionMatrix * viewMatrix * vec4(vPoint, 1.0);
}
