varying vec3 vPoint;

const vec3 EARTH_SHADE = vec3(0.42, 0.46, 0.66);
const vec3 DUNE_SHADE = vec3(0.52, 0.36, 0.52);
const vec3 SNOW_SHADE = vec3(0.46, 0.6, 0.88);
const vec3 EMBER_GLOW = vec3(2.0, 0.26, 0.02);
const float LITTER_METRES = 26.0;

// Under the blades the turf is as dark as their roots; far off, it stands in for their tips.
vec3 turfColour(float metres) {
  float far = smoothstep(5.0, 30.0, metres);
  float tufts = noiseTile(vPoint.xz * 0.9).a;
  vec3 colour = meadowColour(vPoint.xz) * rootTint(metres) * (0.9 + 0.24 * tufts);
  return colour + gustSheen(gustAt(vPoint.xz)) * far * 0.6;
}

// Long ripples, and drifts of redder sand.
vec3 duneTint() {
  vec4 drifts = noiseTile(vPoint.xz * vec2(0.07, 0.04));
  float phase = dot(vPoint.xz, WIND) * 1.1 + noiseTile(vPoint.xz * 0.22).b * 7.0;
  float ripple = smoothstep(0.55, 0.95, abs(fract(phase) * 2.0 - 1.0)) * (1.0 - smoothstep(0.1, 0.4, fwidth(phase)));
  return mix(vec3(1.03, 1.06, 1.1), vec3(0.97, 0.8, 0.7), smoothstep(0.4, 0.68, drifts.r) * 0.7 + ripple * drifts.g * 0.8);
}

vec3 earthColour(Ground ground) {
  vec4 patches = noiseTile(vPoint.xz * vec2(1.5, 1.9));
  vec4 grit = noiseTile(vPoint.xz * 11.0);
  vec3 path = swatch(SWATCH_PATH, ground.biomes) * mix(0.92, 1.08, smoothstep(0.47, 0.54, patches.r));
  float ripple = sin(dot(vPoint.xz, WIND) * 9.0 + noiseTile(vPoint.xz * 0.45).g * 22.0);
  ripple *= smoothstep(0.4, 0.6, patches.g) * (1.0 - smoothstep(10.0, 28.0, distance(vPoint, cameraPosition)));
  vec3 sand = swatch(SWATCH_SAND, ground.biomes) * mix(0.95, 1.05, smoothstep(0.35, 0.6, patches.b)) * (0.98 + 0.035 * ripple);
  sand *= mix(vec3(1.0), duneTint(), ground.biomes.DESERT);
  float trodden = ground.biomes.DESERT * smoothstep(0.3, -0.4, ground.pathMetres);
  vec3 colour = mix(path, sand, (1.0 - smoothstep(-1.8, 0.4, ground.sandMetres)) * (1.0 - trodden));
  colour *= 0.95 + 0.1 * grit.r - 0.14 * smoothstep(0.74, 0.77, grit.g);
  float verge = smoothstep(-0.5, 0.05, min(ground.pathMetres, ground.sandMetres)) * (1.0 - 0.7 * ground.biomes.DESERT);
  float wet = 1.0 - smoothstep(0.1, 0.2, vPoint.y - uWaterLevel - 0.05 * sin(uSeconds * 0.9));
  return colour * mix(vec3(1.0), vec3(0.74, 0.77, 0.62), max(verge, wet * 0.7));
}

// Fallen leaves, at most one to each cell of a grid, which drift along the sides of paths.
vec3 withLitter(vec3 albedo, Ground ground, float metres) {
  vec2 grid = vPoint.xz * 3.2;
  vec3 chances = cellChances(vec3(floor(grid), 7.0));
  vec2 along = normalize(chances.xy - 0.499);
  vec2 leaf = mat2(along.x, -along.y, along.y, along.x) * (fract(grid) - 0.3 - 0.4 * chances.yz);
  float outline = smoothstep(0.02, -0.02, abs(leaf.y) - 0.14 + leaf.x * leaf.x * 1.7);
  float drift = ground.biomes.FOREST * mix(0.6, 0.07, smoothstep(0.0, 1.2, abs(ground.pathMetres)));
  vec3 colour = mix(FROM_HEX(0xd8702c), FROM_HEX(0xf0cc50), fract(chances.x * 9.0));
  return mix(albedo, colour, outline * step(chances.z, drift) * smoothstep(LITTER_METRES, LITTER_METRES * 0.6, metres));
}

// 1 in the cracks between plates of scorched ground, which narrow and close towards its edge.
float crackAt(float embers) {
  vec4 veins = abs(noiseTile(vPoint.xz * 0.26 + noiseTile(vPoint.xz * 1.7).rg * 0.12) - 0.5);
  float pulse = 0.85 + 0.15 * sin(uSeconds * 1.4 + vPoint.x * 0.3);
  return smoothstep(1.0, 0.0, min(veins.r, veins.g * 1.7) / (0.028 * embers * pulse + 0.0001));
}

// The ground under dry grass, which is flecked with ash once it has burnt.
vec3 thatchColour(Straw straw, float metres) {
  vec4 flecks = textureLod(uNoiseTile, vPoint.xz * 0.11, 0.0);
  vec3 colour = strawColour(vPoint.xz, straw) * strawRootTint(metres) * (0.85 + 0.3 * flecks.a);
  return colour + ASH * 0.3 * smoothstep(0.55, 0.62, flecks.r) * smoothstep(0.8, 1.0, straw.charred);
}

// A bright line where the fire eats into the grass, a bed of coals behind it, and sparks among the cinders.
float fireGlow(Straw straw) {
  vec4 coals = textureLod(uNoiseTile, vPoint.xz * 0.17, 0.0);
  float front = smoothstep(0.15, 0.5, straw.heat) * (1.0 - smoothstep(0.3, 0.8, straw.charred));
  float bed = smoothstep(0.0, 0.08, coals.g + straw.heat * 0.36 - 0.8);
  return (front * 0.75 + bed * min(straw.heat * 2.0, 0.8) + straw.heat * straw.heat * 0.1) * flicker(vPoint.xz);
}

void main() {
  Ground ground = groundAt(vPoint);
  float metres = distance(vPoint, cameraPosition);
  float edge = 0.06 + metres * 0.002;
  float bare = 1.0 - smoothstep(-edge, edge, min(ground.pathMetres, ground.sandMetres));
  vec3 albedo = turfColour(metres);
  vec3 shade = GROUND_SHADE;
  if (bare > 0.0) {
    albedo = mix(albedo, earthColour(ground), bare);
    shade = mix(shade, mix(EARTH_SHADE, DUNE_SHADE, ground.biomes.DESERT), bare);
  }
  if (ground.biomes.FOREST > 0.1 && metres < LITTER_METRES) albedo = withLitter(albedo, ground, metres);
  float snow = smoothstep(edge, -edge, ground.snowMetres) * mix(0.45, 1.0, smoothstep(-0.4, 0.2, ground.pathMetres));
  if (snow > 0.0) albedo = mix(albedo, snowColour(vPoint, metres), snow);
  shade = mix(shade, SNOW_SHADE, snow);
  Straw straw = strawAt(vPoint.xz);
  float dry = straw.dry * smoothstep(-edge, edge, ground.pathMetres);
  if (dry > 0.0) {
    albedo = mix(albedo, thatchColour(straw, metres), dry);
    shade = mix(shade, EARTH_SHADE, dry);
  }
  // Smooth sand and snow show their shape only in a harder light.
  float relief = smoothstep(0.3, 0.85, dot(ground.normal, uSunDirection) / max(uSunDirection.y, 0.2));
  vec2 shadows = groundShadows(vPoint, ground.normal);
  float light = slopeLight(ground.normal) * shadows.x * mix(1.0, relief, max(snow, ground.biomes.DESERT) * 0.8);
  vec3 colour = toonLight(underSky(albedo, mix(ground.openness, 1.0, max(bare, snow) * 0.5)), shade, light);
  colour = withPuddles(colour, vPoint, ground.normal, (1.0 - smoothstep(-0.9, 0.0, ground.pathMetres)) * (1.0 - snow));
  if (ground.rock > 0.0) colour = mix(colour, litOutcrop(vPoint, ground, metres, shadows.y), ground.rock);
  if (ground.embers > 0.01) {
    float scorch = smoothstep(0.1, 0.3, ground.embers + noiseTile(vPoint.xz * 0.5).b * 0.5 - 0.3) * smoothstep(-0.3, 0.5, ground.pathMetres);
    colour = mix(colour * mix(vec3(1.0), vec3(0.14, 0.12, 0.3), scorch), EMBER_GLOW, crackAt(ground.embers * scorch));
  }
  colour = finishScenery(colour, vPoint);
  if (straw.heat > 0.0) colour += FIRE_GLOW * fireGlow(straw) * dry;
  gl_FragColor = vec4(colour, 1.0);
  #include <colorspace_fragment>
}
