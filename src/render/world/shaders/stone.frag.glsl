// Above 0 while a shadow map is drawn.
uniform float uCasterReach;

const vec3 STONE_SHADE = vec3(0.33, 0.44, 0.68);
const vec3 DESERT_BOUNCE = vec3(0.4, 0.18, 0.05);
const float GLOW_STRENGTH = 3.5;

// Noise laid on whichever plane the surface faces most.
vec4 faceNoise(vec3 normal, vec2 grain) {
  vec3 facing = abs(normal);
  vec2 upright = vec2(facing.x > facing.z ? vGrain.z : vGrain.x, vGrain.y) * grain;
  return noiseTile(facing.y > 0.75 ? vGrain.xz * grain.x : upright);
}

// Three steps of light, and shade that is warmed from below by the ground.
Surface lightStone(vec3 albedo, vec3 normal, float facet) {
  float facing = dot(normal, uSunDirection) + facet;
  float lit = dot(smoothstep(vec3(0.14, 0.46, 0.68), vec3(0.2, 0.52, 0.74), vec3(facing)), vec3(0.5, 0.28, 0.22));
  vec3 shade = STONE_SHADE * (1.08 + facet * 0.7 + facing * 0.14 + normal.y * 0.2) + max(-normal.y, 0.0) * vec3(0.16, 0.15, 0.0) + cross(normal, uSunDirection).y * vec3(0.1, 0.1, 0.08);
  return Surface(albedo, shade, lit, vec3(0.0));
}

// Turf as it looks from a few steps away: tufts in three tones, with a daisy here and there.
vec3 tufted(vec3 turf, vec4 tufts) {
  float height = tufts.g + (noiseTile(vPoint.xz * 1.3).b - 0.5) * 0.5;
  turf *= mix(vec3(0.66, 0.8, 0.78), vec3(1.22, 1.14, 0.9), dot(smoothstep(vec2(0.42, 0.57), vec2(0.45, 0.6), vec2(height)), vec2(0.55, 0.45)));
  vec2 grid = vPoint.xz * 2.6;
  vec3 chances = cellChances(vec3(floor(grid), 3.0));
  float away = distance(fract(grid), 0.2 + 0.6 * chances.xy);
  vec3 daisy = mix(FROM_HEX(0xf8c838), FROM_HEX(0xfffaf0), smoothstep(0.025, 0.04, away));
  return mix(turf, daisy, step(0.9, chances.z) * smoothstep(0.1, 0.08, away));
}

Surface rock(vec3 normal) {
  float width = vSize.x;
  float grain = clamp(2.4 / width, 0.3, 3.0);
  vec4 plates = faceNoise(normal, vec2(0.5, 0.9) * grain);
  vec4 pores = faceNoise(normal, vec2(1.6, 2.6) * max(grain, 1.0));
  vec3 albedo = rockColour(vPoint, grain) * vColour * (0.95 + 0.08 * smoothstep(0.45, 0.48, pores.r) + 0.14 * smoothstep(0.7, 0.72, pores.a));
  albedo *= 1.0 - 0.22 * (1.0 - smoothstep(0.0, 0.012, abs(plates.g - 0.5))) * smoothstep(0.45, 0.6, plates.b);
  // A climber sees finer beds and cracks, which would shimmer from afar.
  vec4 beds = faceNoise(normal, vec2(0.35, 1.9));
  float close = 1.0 - smoothstep(12.0, 45.0, distance(vPoint, cameraPosition));
  float seam = (1.0 - smoothstep(0.0, 0.014, abs(beds.r - 0.5))) * smoothstep(0.4, 0.55, pores.b);
  albedo *= 1.0 + close * (0.13 * step(0.5, beds.r) + 0.1 * step(0.55, beds.g) - 0.09 - 0.3 * seam);
  albedo *= mix(vec3(0.62, 0.72, 0.76), vec3(1.0), smoothstep(0.9, 1.0, (vPoint.y - uWaterLevel) / (plates.a * width * 0.4)));
  // Faces differ in tone, or a cliff with the sun full on it would look flat.
  albedo *= mix(vec3(0.72, 0.76, 0.88), vec3(1.1, 1.08, 1.02), smoothstep(0.3, 0.6, noiseTile(normal.xz * 1.6 + floor(vColour.r * 64.0 + 0.5)).r));
  // Each tier darkens towards its foot and catches the light along its shoulder.
  albedo *= mix(vec3(0.68, 0.72, 0.86), vec3(1.12, 1.09, 1.02), smoothstep(0.0, 0.85, vOffCentre.y / vSize.y));
  // Turf caps the top and hangs from it in tongues.
  float tongues = smoothstep(0.32, 0.75, noiseTile(vec2(vPoint.x - vPoint.z * 0.8, vPoint.y * 0.3) * grain * 0.8).r);
  float hanging = width * (tongues * 0.55 + 0.02) + (pores.g - 0.5) * 0.5 - (vSize.y - vOffCentre.y);
  vec4 tufts = noiseTile(vPoint.xz * vec2(12.0, 8.0) + pores.rg * 3.0);
  float cover = normal.y + (plates.a - 0.5) * 0.6 - 0.5 / (1.0 + width * width) + (tufts.r - 0.5) * 0.16 * close - 0.76;
  float capped = smoothstep(-0.006, 0.006, cover);
  float moss = max(smoothstep(-0.03, 0.03, hanging) * step(2.0, width), capped);
  vec4 biomes = biomesAt(vPoint.xz);
  vec3 turf = mix(meadowColour(vPoint.xz) * (0.6 + 0.3 * capped + 0.16 * pores.b), swatch(SWATCH_SAND, biomes), biomes.DESERT);
  float lush = close * (1.0 - biomes.DESERT) * step(0.3, width);
  turf = mix(turf, tufted(turf, tufts), lush * mix(0.3, 1.0, capped));
  // The turf has a thickness: it shades the stone at its edge.
  albedo *= 1.0 - vec3(0.42, 0.34, 0.26) * lush * smoothstep(-0.022, -0.012, cover);
  turf = mix(turf, SNOW, step(0.0, aboveSnowLine(vPoint, biomes)));
  albedo = mix(albedo, turf, mix(moss, capped, biomes.DESERT) * step(0.3, width));
  // Sand throws warm light back into the shade.
  return lightStone(albedo * (1.0 + DESERT_BOUNCE * biomes.DESERT), normal, (step(0.5, plates.g) - 0.5) * 0.22);
}

Surface masonry(vec3 normal) {
  vec4 wear = faceNoise(normal, vec2(2.6));
  vec4 damp = faceNoise(normal, vec2(0.5, 0.35));
  vec3 albedo = vColour * (0.92 + 0.07 * smoothstep(0.44, 0.48, wear.r) + 0.1 * damp.g);
  // Joints are painted too, for the distance at which a block has lost its bevel.
  vec3 inside = vSize * 0.5 - abs(vOffCentre);
  float fromEdge = max(min(inside.x, inside.y), min(max(inside.x, inside.y), inside.z));
  albedo *= mix(vec3(0.62, 0.62, 0.68), vec3(1.0), smoothstep(0.0, 0.03 + wear.a * 0.07, fromEdge));
  float foot = 1.0 - smoothstep(0.0, 1.2, vPoint.y - groundHeight(vPoint.xz));
  float moss = smoothstep(0.66, 0.68, damp.r * 0.62 + wear.b * 0.38 + normal.y * 0.02 + foot * 0.045);
  albedo = mix(albedo * mix(vec3(1.0), vec3(0.84, 0.88, 0.8), foot * (1.0 - normal.y)), meadowColour(vPoint.xz) * 0.85, moss * 0.85);
  return lightStone(albedo, normal, 0.0);
}

Surface plaster(vec3 normal) {
  float stains = smoothstep(0.5, 0.56, faceNoise(normal, vec2(0.5, 1.1)).r);
  Surface surface = lightStone(vColour * (1.0 - 0.07 * stains), normal, 0.0);
  surface.glow = vColour * 0.06;
  return surface;
}

// Forest, scree and snow, split hard between light and shade.
Surface mountain(vec3 normal) {
  float height = vPoint.y - uWaterLevel;
  vec4 bands = noiseTile(vPoint.xz * 0.02) - 0.5;
  float gullies = noiseTile(vec2((vPoint.x + vPoint.z) * 0.04 + bands.g, height * 0.014)).b - 0.5;
  vec3 albedo = mix(FROM_HEX(0x62a85c), FROM_HEX(0x357a60), smoothstep(0.0, 30.0, height + bands.b * 90.0));
  albedo = mix(albedo, FROM_HEX(0xa8a8b8), smoothstep(72.0, 84.0, height + bands.r * 80.0 - (normal.y - 0.8) * 90.0));
  albedo = mix(albedo, vec3(1.3), smoothstep(160.0, 165.0, height + bands.r * 100.0 + gullies * 70.0 + (normal.y - 0.7) * 60.0));
  // The sun is behind most views of them, so they take their light from the side.
  vec3 side = normalize(cross(UP, cameraPosition - vPoint));
  side *= sign(dot(side, uSunDirection) + 0.001);
  float lit = smoothstep(0.0, 0.14, dot(normal, side) + dot(normal, uSunDirection) * 0.25 - 0.12 + gullies * 0.5);
  return Surface(albedo, vec3(0.22, 0.35, 0.6), lit, vec3(0.0));
}

Surface piece(vec3 normal, float blur) {
  int paint = int(vPaint.x);
  bool wrapped = vFacing.w > 0.5;
  Face face = faceOf(vOffCentre, vSize, vFacing.xyz, wrapped, blur);
  // Courses of stone run on from one piece to the next.
  if (paint == PAINT_STONE && abs(vFacing.y) < 0.9) face.at = vec2(face.at.x + vPaint.y, vGrain.y);
  return lightPiece(coatOf(paint, vColour, face, vGrain, normal, vPaint.y), vPoint, normal);
}

void main() {
  if (uCasterReach > 0.0) {
    gl_FragColor = vec4(1.0);
    return;
  }
  vec3 normal = normalize(vNormal);
  float blur = max(length(dFdx(vOffCentre)), length(dFdy(vOffCentre))) + 0.0001;
  bool isPiece = int(vPaint.x) != PAINT_NONE;
  Surface surface = Surface(vec3(0.0), vec3(0.0), 0.0, vec3(0.0));
  if (isPiece) surface = piece(normal, blur);
  else if (vSurface == SURFACE_ROCK) surface = rock(normal);
  else if (vSurface == SURFACE_MASONRY) surface = masonry(normal);
  else if (vSurface == SURFACE_MOUNTAIN) surface = mountain(normal);
  else if (vSurface == SURFACE_GLOW) surface.glow = vColour * GLOW_STRENGTH * (0.7 + 0.3 * normal.x + 0.12 * sin(uSeconds * 1.5));
  else surface = plaster(normal);
  if (surface.lit > 0.0 && (isPiece || vSurface != SURFACE_MOUNTAIN)) surface.lit *= sunShadow(vPoint, normal);
  vec3 colour = toonLight(surface.albedo, surface.shade, surface.lit) + surface.glow;
  gl_FragColor = vec4(finishScenery(colour, vPoint, normal), 1.0);
  #include <colorspace_fragment>
}
