uniform sampler2D uBones;
uniform float uExpression;
uniform float uFlash;
uniform float uOpacity;
uniform vec4 uTint;
uniform float uPieces;

Actor readActor() {
  mat4 toWorld = isAmong(uPieces) ? skinMatrix(uBones, 0) : mat4(0.0);
  // In a mesh of many figures, each has its face and its fading in the bottom row of its bones.
  float expression = uExpression + floor(toWorld[0].w + 0.5);
  return Actor(toWorld, expression, uFlash, uOpacity * (1.0 - toWorld[1].w), uTint, vec3(0.0), 0.0);
}
