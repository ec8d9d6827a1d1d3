// Bare rock and snow on the terrain.
const vec3 ROCK_SHADE = vec3(0.44, 0.5, 0.72);
// Beds dip to the east, and joints lean across them.
const mat3 BEDDING = mat3(0.8, 0.2, -0.56, 0.16, 0.97, 0.2, 0.58, -0.1, 0.8);

// One of the blocks that rock breaks into.
struct Block {
  vec3 chances;
  // From 0 at its foot to 1 at its lip.
  float height;
  float jointMetres;
};

// Blocks lie in courses, each shifted along by its own amount.
Block blockAt(vec3 bedded, vec3 sizeMetres) {
  vec3 grid = bedded / sizeMetres;
  grid.y += 0.3 * abs(fract(grid.x * 0.31 + grid.z * 0.23) * 4.0 - 2.0);
  grid.xz += fract(floor(grid.y) * vec2(0.618, 0.414)) + fract(grid.y) * (fract(floor(grid.y) * vec2(0.37, 0.73)) - 0.5) * 0.7;
  vec3 inside = (0.5 - abs(fract(grid) - 0.5)) * sizeMetres;
  return Block(cellChances(floor(grid)), fract(grid.y), min(inside.x, min(inside.y, inside.z)));
}

// A noise laid on whichever way a steep face looks, so that it is not smeared down it.
vec4 faceNoise(vec3 point, vec3 normal, vec2 grain) {
  vec4 facingZ = noiseTile(point.xy * grain);
  return mix(facingZ, noiseTile(point.zy * grain + 5.0), smoothstep(-0.15, 0.15, abs(normal.x) - abs(normal.z)));
}

// Buttresses and blocks that each catch the sun their own way, with snow or turf on their ledges.
vec3 litOutcrop(vec3 point, Ground ground, float metres, float unshadowed) {
  vec4 wander = faceNoise(point, ground.normal, vec2(0.13, 0.1));
  vec4 chips = faceNoise(point, ground.normal, vec2(0.9, 1.5));
  vec3 bedded = BEDDING * point + (wander.rgb - 0.5) * 2.6 + (chips.rgb - 0.5) * 0.22;
  Block buttress = blockAt(bedded, vec3(9.0, 11.0, 8.0));
  Block block = blockAt(bedded + buttress.chances * 9.0, vec3(2.3, 1.25, 2.6));
  float near = 1.0 - smoothstep(50.0, 190.0, metres);
  float pixel = 0.01 + metres * 0.0016;

  vec3 albedo = rockColour(point, 0.35) * mix(vec3(0.8, 0.88, 0.98), vec3(1.1, 1.08, 0.98), buttress.chances.x);
  albedo *= mix(0.84, 1.12, buttress.height) * mix(1.0, mix(0.82, 1.1, sqrt(block.height)) * (0.92 + 0.2 * block.chances.y), near);
  float gape = smoothstep(0.35, 0.7, chips.a) * 0.06;
  float joint = smoothstep(gape + pixel, gape - pixel, min(block.jointMetres, buttress.jointMetres * 0.45));
  float lip = smoothstep(0.86, 0.9, block.height + (chips.g - 0.5) * 0.3);
  albedo *= 1.0 + near * (0.22 * lip + 0.09 * step(0.58, chips.r) - 0.5 * joint);

  float ledge = max(buttress.height + buttress.chances.z * 0.12 - 0.14 * (1.0 - near), (block.height + block.chances.z * 0.3 - 0.2) * near);
  float snowy = smoothstep(9.0, -3.0, ground.snowMetres);
  float capped = smoothstep(1.0, 1.02, ledge + (chips.b - 0.5) * 0.4 + (ground.normal.y - 0.56) * 0.4 + snowy * 0.08) * (1.0 - ground.biomes.DESERT);
  albedo = mix(albedo, snowy > 0.5 ? SNOW : meadowColour(point.xz) * 0.85, capped);

  vec3 tilt = (buttress.chances - 0.5 + (block.chances - 0.5) * 0.9 * near) * (1.0 - capped) + UP * capped;
  float facing = dot(normalize(ground.normal + tilt * 0.6), uSunDirection);
  float lit = dot(smoothstep(vec3(0.1, 0.42, 0.78), vec3(0.16, 0.48, 0.82), vec3(facing)), vec3(0.5, 0.25, 0.25));
  vec3 shade = ROCK_SHADE * (1.0 + dot(tilt, vec3(0.2, 0.24, 0.12))) + ground.biomes.DESERT * vec3(0.12, -0.04, -0.14);
  return toonLight(albedo, shade, lit * unshadowed);
}

// Scoured by the wind into blue hollows, and close by into sharp crests that sparkle.
vec3 snowColour(vec3 point, float metres) {
  vec4 scour = noiseTile(point.xz * vec2(0.22, 0.7) + point.y * 0.3);
  vec3 colour = SNOW * mix(vec3(0.8, 0.88, 1.0), vec3(1.05), smoothstep(0.4, 0.46, scour.g) * 0.6 + smoothstep(0.56, 0.6, scour.g) * 0.4);
  vec4 crust = noiseTile(point.xz * vec2(0.7, 1.3));
  float crest = fract(dot(point.xz, WIND) * 0.55 + point.y * 0.5 + scour.r * 3.0 + crust.r * 0.8);
  float lee = crest * crest * smoothstep(1.0, 0.97 - metres * 0.004, crest) * smoothstep(0.38, 0.58, crust.b);
  colour *= mix(vec3(1.0), vec3(0.62, 0.76, 0.97), lee * smoothstep(90.0, 30.0, metres));
  vec3 grid = point * 17.0;
  vec3 grain = cellChances(floor(grid));
  float glint = step(0.88, grain.x) * smoothstep(0.26, 0.1, length(fract(grid) - 0.5));
  glint *= smoothstep(0.0, 0.6, sin(grain.y * 40.0 + dot(cameraPosition, vec3(1.3)))) * smoothstep(16.0, 6.0, metres);
  return colour + glint * 1.2;
}
