// Centre, and half its width.
attribute vec4 aPlace;
// Atlas cell, roll, and where the gleam has come to.
attribute vec4 aLook;

varying vec2 vUv;
varying float vGleam;

// Farther than this it shrinks only slowly on screen, so that it can still be told.
const float READABLE_METRES = 7.0;
// Nearer than this it grows no more, or it would dwarf the hero.
const float NEAREST_METRES = 6.5;
// It is drawn as if this much nearer, clear of the grass round it.
const float FRONT_METRES = 0.5;

void main() {
  vec3 centre = (viewMatrix * vec4(aPlace.xyz, 1.0)).xyz;
  float metres = max(-centre.z, 0.1);
  float size = aPlace.w * sqrt(max(metres / READABLE_METRES, 1.0)) * min(metres / NEAREST_METRES, 1.0);
  vec2 turn = vec2(cos(aLook.y), sin(aLook.y));
  vec3 corner = centre + vec3(mat2(turn.x, turn.y, -turn.y, turn.x) * position.xy * size, 0.0);
  float row = floor((aLook.x + 0.5) / ATLAS_CELLS);
  vUv = (vec2(aLook.x - row * ATLAS_CELLS, ATLAS_CELLS - 1.0 - row) + position.xy * 0.5 + 0.5) / ATLAS_CELLS;
  vGleam = position.x - position.y - aLook.z;
  gl_Position = projectionMatrix * vec4(corner * max(1.0 - FRONT_METRES / metres, 0.3), 1.0);
}
