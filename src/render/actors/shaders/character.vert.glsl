uniform vec3 uAtlasLayout;
// Whether the even instances are outlines, and whether the odd ones are.
uniform vec2 uHulls;

varying vec3 vWorldPosition;
varying vec3 vNormal;
varying vec4 vColour;
varying vec2 vPictureUv;
// Flat varyings are slow on some phones, and these are the same at all three corners anyway.
varying vec2 vCell;
// Finish (below 0 for an outline), glowing paint, flash, opacity.
varying vec4 vState;
varying vec3 vGlow;
varying vec3 vHalo;
// A place on the model at rest, and how far it has burnt.
varying vec3 vBurn;

void main() {
  Actor actor = readActor();
  vWorldPosition = worldPositionOf(actor);
  vNormal = worldNormalOf(actor);
  vColour = vec4(albedoOf(actor), color.a);

  bool overlay = uAtlasLayout.z > 0.5;
  float cell = overlay && surface.z < 0.5 ? actor.expression : surface.z;
  float row = floor((cell + 0.5) / uAtlasLayout.x);
  vCell = vec2(cell - row * uAtlasLayout.x, row);
  vPictureUv = overlay ? (uv - 0.5) * UV_SPAN + 0.5 : uv;

  vState = vec4(surface.x, float(isMarked(MARK_GLOWING_PAINT)), actor.flash, actor.opacity);
  vGlow = isMarked(MARK_TINTED) ? actor.tint.rgb * actor.tint.a : vec3(0.0);
  vHalo = actor.halo;
  vBurn = vec3(position.xy, burntShareOf(actor));
  if (uHulls[gl_InstanceID & 1] > 0.5) {
    vColour.rgb = applyHaze(inkOf(actor), vWorldPosition);
    vState.xw = vec2(-1.0, lineShare(actor));
    gl_Position = hullPosition(actor, vWorldPosition, vNormal);
  } else {
    gl_Position = projectionMatrix * viewMatrix * vec4(vWorldPosition, 1.0);
  }
}
