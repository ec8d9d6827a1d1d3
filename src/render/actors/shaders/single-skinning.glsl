uniform sampler2D uBones;
uniform float uExpression;
uniform float uFlash;
uniform float uOpacity;
uniform vec4 uTint;
uniform float uPieces;

Actor readActor() {
  mat4 toWorld = isAmong(uPieces) ? skinMatrix(uBones, 0) : mat4(0.0);
  return Actor(toWorld, uExpression, uFlash, uOpacity, uTint, vec3(0.0), 0.0);
}
