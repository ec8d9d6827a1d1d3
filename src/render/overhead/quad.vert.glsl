// Lengths are in points, from the top left of the screen.
uniform vec2 uScreenPoints;
uniform sampler2D uAtlas;

// Centre and half size.
attribute vec4 aBox;
// In the atlas, in pixels. With no width, the quad is a rounded bar.
attribute vec4 aCell;
attribute vec4 aColour;
// Turn in radians, slant, how far the shape grows, and how much paler its top is.
attribute vec4 aStyle;

varying vec2 vUv;
varying vec4 vBar;
varying vec4 vColour;
varying vec3 vStyle;

const float BAR_MARGIN = 1.0;

void main() {
  bool isBar = aCell.z == 0.0;
  vec2 corner = position.xy;
  vec2 local = corner * (aBox.zw + (isBar ? aStyle.z + BAR_MARGIN : 0.0));
  vBar = vec4(local, aBox.zw);
  vUv = (aCell.xy + (corner * 0.5 + 0.5) * aCell.zw) / vec2(textureSize(uAtlas, 0));
  vColour = aColour;
  vStyle = vec3(aStyle.zw, isBar ? 0.0 : aBox.w * 2.0 / aCell.w);

  local.x -= local.y * aStyle.y;
  float c = cos(aStyle.x);
  float s = sin(aStyle.x);
  vec2 point = aBox.xy + mat2(c, s, -s, c) * local;
  gl_Position = vec4((point / uScreenPoints * 2.0 - 1.0) * vec2(1.0, -1.0), -1.0, 1.0);
}
