// The outline is a hull: a second copy of the figure, pushed outwards, of which only the inside is drawn.

// Beyond this the line shrinks with the figure.
uniform float uFullLineMetres;

// Half-heights of the screen: about 2 pixels in 720.
const float LINE_WIDTH = 0.0056;
// Sinks the hull, so that it shows round a figure and not through its thin parts.
const float SINK_METRES = 0.012;
// Burnt further than this, a shield has holes that would show the hull.
const float HOLED_SHARE = 0.45;

float haloStrength(Actor actor) {
  return max(actor.halo.r, max(actor.halo.g, actor.halo.b));
}

vec3 inkOf(Actor actor) {
  vec3 albedo = albedoOf(actor);
  vec3 ink = albedo * albedo * 0.04 + albedo * vec3(0.08, 0.028, 0.03) + vec3(0.008, 0.004, 0.012);
  if (int(surface.x + 0.5) == FINISH_BLADE) ink = mix(ink, actor.tint.rgb * 1.6, actor.tint.a);
  ink = mix(ink, actor.halo * 1.1, min(haloStrength(actor) * 1.6, 1.0));
  ink = mix(ink, vec3(0.8, 0.008, 0.004), max(-actor.flash, 0.0));
  return mix(ink, vec3(1.0, 0.5, 0.3), max(actor.flash, 0.0) * 0.6);
}

// A fading figure loses its line first: the hull would show through the gaps.
float lineShare(Actor actor) {
  return burntShareOf(actor) > HOLED_SHARE ? 0.0 : smoothstep(0.85, 1.0, actor.opacity);
}

vec4 hullPosition(Actor actor, vec3 worldPosition, vec3 worldNormal) {
  float boldness = 1.0 + max(-actor.flash * 1.2, haloStrength(actor) * 0.6);
  float width = surface.y / OUTLINE_UNIT * lineShare(actor) * boldness;
  vec4 viewPosition = viewMatrix * vec4(worldPosition, 1.0);
  viewPosition.xyz += normalize(viewPosition.xyz) * SINK_METRES * (width < 0.01 ? 4.0 : 1.0);
  vec2 outwards = normalize((mat3(viewMatrix) * worldNormal).xy + 1e-5);
  vec2 aspect = vec2(projectionMatrix[0][0] / projectionMatrix[1][1], 1.0);
  vec4 clip = projectionMatrix * viewPosition;
  clip.xy += outwards * aspect * width * LINE_WIDTH * min(clip.w, uFullLineMetres);
  return clip;
}
