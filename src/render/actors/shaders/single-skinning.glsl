uniform sampler2D uBones;
uniform float uExpression;
uniform float uFlash;
uniform float uOpacity;
uniform vec4 uTint;

Actor readActor() {
  return Actor(skinMatrix(uBones, 0), uExpression, uFlash, uOpacity, uTint);
}
