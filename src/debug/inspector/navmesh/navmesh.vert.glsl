// For each polygon: its area's colour, and flags for being barred and for being drawn finely.
uniform sampler2D uRegions;
uniform bool uIsCoarse;
// Metres in from the polygon's side, and the polygon's index doubled, plus 1 at a border.
attribute vec2 aSide;
varying vec3 vPoint;
varying float vInMetres;
flat varying vec3 vColour;
flat varying vec2 vBorderAndBarred;

const float LIFT_METRES = 0.04;

void main() {
  int tag = int(aSide.y + 0.5);
  int width = textureSize(uRegions, 0).x;
  vec4 region = texelFetch(uRegions, ivec2((tag / 2) % width, (tag / 2) / width), 0);
  int flags = int(region.a * 255.0 + 0.5);
  if (uIsCoarse && (flags & FINE) != 0) {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    return;
  }
  vPoint = position;
  vInMetres = aSide.x;
  vColour = region.rgb;
  vBorderAndBarred = vec2(tag & 1, flags & BARRED);
  vec3 lifted = position + vec3(0.0, LIFT_METRES, 0.0);
  gl_Position = uIsCoarse ? projectPulled(lifted, 1.0, 0.04) : projectPulled(lifted, 0.08, 0.018);
}
