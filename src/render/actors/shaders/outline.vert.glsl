varying vec3 vColour;

// Half-heights of the screen: about 2 pixels in 720.
const float WIDTH = 0.0056;
// Beyond this the line shrinks with the figure.
const float FULL_WIDTH_METRES = 6.0;
// Sinks the hull, so that it shows round a figure and not through its thin parts.
const float SINK_METRES = 0.012;
// Burnt further than this, a shield has holes that would show the hull.
const float HOLED_SHARE = 0.45;

void main() {
  Actor actor = readActor();
  vec3 worldPosition = worldPositionOf(actor);
  // A fading figure loses its line first: the hull would show through the gaps.
  float width = surface.y / OUTLINE_UNIT * smoothstep(0.85, 1.0, actor.opacity);

  vec3 albedo = albedoOf(actor);
  vec3 ink = albedo * albedo * 0.04 + albedo * vec3(0.08, 0.028, 0.03) + vec3(0.008, 0.004, 0.012);
  if (int(surface.x + 0.5) == FINISH_BLADE) ink = mix(ink, actor.tint.rgb * 1.6, actor.tint.a);
  float haloed = max(actor.halo.r, max(actor.halo.g, actor.halo.b));
  ink = mix(ink, actor.halo * 1.5, min(haloed * 2.0, 1.0));
  width *= 1.0 + haloed * 0.6;
  float warning = max(-actor.flash, 0.0);
  ink = mix(ink, vec3(0.8, 0.008, 0.004), warning);
  width *= 1.0 + warning * 1.2;
  vColour = applyHaze(mix(ink, vec3(1.0, 0.5, 0.3), max(actor.flash, 0.0) * 0.6), worldPosition);

  vec4 viewPosition = viewMatrix * vec4(worldPosition, 1.0);
  viewPosition.xyz += normalize(viewPosition.xyz) * SINK_METRES * (width < 0.01 ? 4.0 : 1.0);
  vec2 outwards = normalize((mat3(viewMatrix) * worldNormalOf(actor)).xy + 1e-5);
  vec2 aspect = vec2(projectionMatrix[0][0] / projectionMatrix[1][1], 1.0);
  gl_Position = projectionMatrix * viewPosition;
  gl_Position.xy += outwards * aspect * width * WIDTH * min(gl_Position.w, FULL_WIDTH_METRES);
  if (actor.opacity <= 0.85 || burntShareOf(actor) > HOLED_SHARE) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
