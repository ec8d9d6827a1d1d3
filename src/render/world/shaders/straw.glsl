// Dry grass and its fire, for the terrain, the grass and the flowers.
uniform sampler2D uTinderMap;
// How charred each cell is, and how hot. It wraps round the camera.
uniform sampler2D uFireMap;

const vec3 STRAW_DARK = vec3(0.56, 0.31, 0.05);
const vec3 STRAW_PALE = vec3(0.9, 0.66, 0.2);
const vec3 SHOOTS = vec3(0.3, 0.5, 0.06);
const vec3 CINDER = vec3(0.055, 0.04, 0.036);
const vec3 ASH = vec3(0.16, 0.13, 0.11);
const vec3 FIRE_GLOW = vec3(2.2, 0.42, 0.03);

// Each from 0 to 1.
struct Straw {
  float dry;
  float charred;
  float heat;
};

Straw strawAt(vec2 spot) {
  // Reading a little aside hides the square cells.
  vec2 ragged = spot + (textureLod(uNoiseTile, spot * 0.055, 0.0).rg - 0.5) * 1.7;
  float dry = textureLod(uTinderMap, mapPoint(ragged), 0.0).r;
  if (dry == 0.0) return Straw(0.0, 0.0, 0.0);
  vec2 fire = textureLod(uFireMap, (gridPoint(ragged) + 0.5) / float(FIRE_MAP_CELLS), 0.0).rg;
  float near = step(distance(spot, cameraPosition.xz), float(FIRE_MAP_CELLS) * uGrid.y * 0.48);
  fire = min(fire * near / max(dry, 0.3), 1.0);
  return Straw(smoothstep(0.1, 0.6, dry), fire.r, fire.g);
}

// Burnt ground turns green with shoots before it is straw again.
vec3 strawColour(vec2 spot, Straw straw) {
  vec3 colour = mix(STRAW_DARK, STRAW_PALE, smoothstep(0.2, 0.7, textureLod(uNoiseTile, spot * 0.02, 0.0).g));
  colour = mix(colour, SHOOTS, smoothstep(0.0, 0.35, straw.charred) * (1.0 - smoothstep(0.0, 0.08, straw.heat)));
  return mix(colour, CINDER, smoothstep(0.4, 0.85, straw.charred + straw.heat * 0.35));
}

// As `rootTint`, but warm.
vec3 strawRootTint(float metres) {
  return mix(vec3(0.66, 0.56, 0.5), vec3(1.0), smoothstep(5.0, 30.0, metres));
}

float flicker(vec2 spot) {
  return 0.8 + 0.2 * (1.0 - uCalm) * sin(uSeconds * 11.0 + spot.x * 2.3) * sin(uSeconds * 7.0 + spot.y * 3.1);
}
