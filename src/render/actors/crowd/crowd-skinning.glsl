uniform sampler2D uBones;
uniform float uHeightMetres;

// The feet, and the yaw.
attribute vec4 aPlace;
// Three rows of the bone texture, and the scale.
attribute vec4 aRows;
// The share of the second row, the share of the third, the expression and the opacity.
attribute vec4 aMix;
// How far the top is pushed along the world's x and z for each metre of height, the stretch, and the flash.
attribute vec4 aSway;
attribute vec4 aTint;

mat4 blendedSkin() {
  mat4 skin = skinMatrix(uBones, int(aRows.x));
  if (aMix.x > 0.0) skin += (skinMatrix(uBones, int(aRows.y)) - skin) * aMix.x;
  if (aMix.y > 0.0) skin += (skinMatrix(uBones, int(aRows.z)) - skin) * aMix.y;
  return skin;
}

Actor readActor() {
  float tall = aRows.w * (1.0 + aSway.z);
  float wide = aRows.w * inversesqrt(1.0 + aSway.z);
  vec2 facing = vec2(sin(aPlace.w), cos(aPlace.w)) * wide;
  // The push grows with height, so the body bends and its feet stay put.
  vec2 lean = aSway.xy * aRows.w * position.y / uHeightMetres;
  mat4 placement = mat4(
    facing.y, 0.0, -facing.x, 0.0,
    lean.x, tall, lean.y, 0.0,
    facing.x, 0.0, facing.y, 0.0,
    aPlace.xyz, 1.0
  );
  return Actor(placement * blendedSkin(), aMix.z, aSway.w, aMix.w, aTint);
}
