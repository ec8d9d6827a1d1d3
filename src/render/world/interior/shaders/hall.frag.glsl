// Paints and lights the stone of an interior. It shares its vertex stage with the stone outdoors.

// Above 0 while a shadow map is drawn.
uniform float uCasterReach;

// Where a pixel lies: on its piece's face from the middle, and on the wall or floor that the piece is part of.
struct Face {
  vec2 at;
  vec2 halfSize;
  vec2 world;
  // What one pixel covers.
  float blur;
};

// What a paint makes of a pixel.
struct Coat {
  vec3 albedo;
  vec3 glow;
  float polish;
};

Coat matt(vec3 albedo) {
  return Coat(albedo, vec3(0.0), 0.0);
}

Face faceOf(vec3 normal, float blur) {
  vec3 way = abs(vFacing.xyz);
  vec2 world = abs(normal.y) > 0.7 ? vGrain.xz : vec2(abs(normal.x) > abs(normal.z) ? vGrain.z : vGrain.x, vGrain.y);
  if (way.y > 0.9) return Face(vOffCentre.xz * vec2(1.0, -1.0), vSize.xz * 0.5, world, blur);
  vec2 wrapped = vec2(atan(vOffCentre.x, vOffCentre.z) * vSize.x * 0.5, vOffCentre.y);
  if (vFacing.w > 0.5) return Face(wrapped, vec2(99.0, vSize.y * 0.5), vec2(wrapped.x, vGrain.y), blur);
  if (way.x > way.z) return Face(vOffCentre.zy, vSize.zy * 0.5, world, blur);
  return Face(vOffCentre.xy, vSize.xy * 0.5, world, blur);
}

float fromRim(Face face) {
  vec2 inside = face.halfSize - abs(face.at);
  return min(inside.x, inside.y);
}

// Broad strokes of a warmer and a cooler wash.
vec3 washed(vec3 colour, vec2 at) {
  vec4 marks = noiseTile(at * vec2(0.3, 0.45));
  colour *= mix(vec3(0.92, 0.94, 0.98), vec3(1.03, 1.01, 0.97), smoothstep(0.46, 0.52, marks.r));
  return colour * (1.0 - 0.06 * smoothstep(0.6, 0.63, marks.g));
}

// Light that runs along a line.
float pulse(float along) {
  return smoothstep(0.55, 1.0, sin(along - uSeconds * 2.4 * (1.0 - uCalm)));
}

// What the element has done to the joints: moss, embers or current.
Coat weathered(Coat coat, Tile tile, Face face) {
  vec4 drifts = noiseTile(face.world * 0.22 + 5.0);
  float joint = stroke(tile.inside, 0.03, face.blur);
  if (IS_GRASS) {
    vec4 tufts = noiseTile(face.world * 3.0);
    float creep = (drifts.r - 0.5) * 1.1 + (tufts.g - 0.5) * 0.35;
    vec3 moss = meadowColour(face.world * 3.0) * (0.62 + 0.18 * smoothstep(0.44, 0.48, tufts.r) + 0.2 * smoothstep(0.58, 0.62, tufts.b));
    coat.albedo = mix(coat.albedo, moss, within(tile.inside - creep, face.blur + 0.01) * 0.92);
  }
  if (IS_FIRE) coat.glow += HALL_GLOW * joint * smoothstep(0.6, 0.7, drifts.r) * (1.6 + 0.5 * sin(uSeconds + drifts.g * 20.0));
  if (IS_LIGHTNING) coat.glow += HALL_GLOW * joint * smoothstep(0.5, 0.6, drifts.r) * (0.35 + 1.3 * pulse((face.world.x + face.world.y * 0.6) * 0.5));
  return coat;
}

Coat masonry(vec3 colour, vec2 stone, Face face) {
  Tile tile = bricks(face.world, stone);
  return weathered(matt(laid(washed(colour, face.world), tile, stone.y, face.blur)), tile, face);
}

Coat dressed(vec3 colour, Face face) {
  return matt(washed(colour, face.world) * (0.94 + 0.12 * within(fromRim(face) - 0.035, face.blur)));
}

Coat gilt(vec3 normal) {
  vec3 mirrored = reflect(normalize(vPoint - cameraPosition), normal);
  float gleam = smoothstep(0.45, 0.55, sin(mirrored.x * 4.0 + mirrored.y * 5.0 + mirrored.z * 3.0));
  return Coat(GOLD * mix(0.85, 1.1, gleam), GOLD * (0.14 + 0.16 * gleam), 0.0);
}

// A band of the theme's ornament between two gold rules. `at.y` is from its middle.
Coat band(vec2 at, float halfWidth, float blur, float shine) {
  float figure = within(motif(at / halfWidth) * halfWidth, blur);
  float rules = within(halfWidth * 0.84 - abs(at.y), blur);
  vec3 albedo = mix(mix(HALL_DEEP, mix(HALL_TRIM, HALL_GLOW, 0.45), figure), GOLD, rules);
  return Coat(albedo, HALL_GLOW * figure * (1.0 - rules) * shine * (0.5 + 0.6 * pulse(at.x * 0.5)), 0.5);
}

Coat mosaic(Face face) {
  Tile tile = bricks(face.world, vec2(0.34));
  vec3 chances = cellChances(vec3(tile.id, 4.0));
  vec3 colour = mix(HALL_ACCENT, chances.y > 0.9 ? HALL_INLAY : HALL_DEEP, mix(chances.x * 0.7, 0.35, smoothstep(0.08, 0.3, face.blur)));
  return Coat(laid(colour, tile, 0.34, face.blur), vec3(0.0), 0.4);
}

// Glazed scales that deepen towards the arch.
Coat niche(Face face) {
  float height = vPoint.y - groundHeight(vPoint.xz + vNormal.xz * 1.5);
  vec3 colour = mix(mix(HALL_ACCENT, HALL_INLAY, 0.25), HALL_DEEP, smoothstep(0.5, 4.5, height));
  return Coat(laid(colour, scales(face.world, 0.55), 0.55, face.blur), colour * 0.1, 0.0);
}

// Stained glass, lit from behind: rays from the emblem.
Coat pane(Face face) {
  vec2 at = face.at - vec2(0.0, face.halfSize.y * 0.12);
  float radius = face.halfSize.x * 0.72;
  Tile shard = crazy(vec2(abs(at.x), at.y), 0.42);
  vec3 chances = cellChances(vec3(shard.id, 6.0));
  vec3 glass = mix(HALL_ACCENT, chances.y > 0.8 ? GOLD * 1.2 : HALL_GLOW * 1.1, chances.x) + 0.1 - 0.08 * at.y / face.halfSize.y;
  float roundel = within(length(at) - radius, face.blur);
  glass = mix(glass, mix(HALL_DEEP * 1.4, HALL_GLOW * 0.8 + 0.8, emblem(at / radius * 1.3)), roundel);
  float lead = max(stroke(shard.inside, 0.018, face.blur) * (1.0 - roundel), stroke(length(at) - radius, 0.045, face.blur));
  return Coat(GOLD * lead * 0.7, glass * (1.0 - lead), 0.0);
}

Coat cascade(Face face) {
  float pace = IS_FIRE ? 0.35 : 1.5;
  float streaks = noiseTile(vec2(face.at.x * 5.0 + vPaint.y * 9.0, face.at.y * 0.45 + uSeconds * pace)).r;
  streaks += smoothstep(0.6, 0.0, face.at.y + face.halfSize.y) * 0.2;
  vec3 crest = IS_FIRE ? vec3(2.2, 1.3, 0.25) : vec3(1.0, 1.1, 1.15);
  return Coat(vec3(0.0), mix(mix(HALL_ACCENT, HALL_GLOW * 1.1, smoothstep(0.4, 0.43, streaks)), crest, smoothstep(0.56, 0.59, streaks)), 0.0);
}

Coat banner(Face face) {
  float folds = sin(face.at.x * 9.0 + sin(face.at.y * 1.3 + uSeconds * 1.2 + vPaint.y * 9.0) * 1.1);
  float gold = max(emblem(face.at / face.halfSize.x * 1.5), stroke(face.halfSize.x - abs(face.at.x) - 0.12, 0.035, face.blur));
  vec3 cloth = mix(HALL_DEEP, HALL_ACCENT, smoothstep(-1.6, 0.6, face.at.y / face.halfSize.y));
  return Coat(mix(cloth, GOLD, gold) * (0.9 + 0.12 * smoothstep(-0.2, 0.2, folds)), cloth * 0.12 + GOLD * gold * 0.25, 0.0);
}

// Gold stars in panels.
Coat coffers(Face face) {
  vec2 off = abs(fract(face.world / 2.0) - 0.5) * 2.0;
  float star = within(sqrt(off.x) + sqrt(off.y) - 0.55, face.blur * 2.0);
  vec3 panel = mix(mix(HALL_DEEP, HALL_ACCENT, 0.3), GOLD, star);
  return Coat(mix(panel, HALL_TRIM, within(0.88 - max(off.x, off.y), face.blur)), panel * (0.15 + star * 0.6), 0.0);
}

// Grass, green or dry, where it has been sown.
Coat withTurf(Coat coat, float blur) {
  vec2 spot = vPoint.xz;
  float lawn = within(0.25 - ((textureLod(uGroundMap, mapPoint(spot), 0.0).g * 2.0 - 1.0) * GROUND_REACH_METRES + noiseTile(spot * 1.1).r * 1.4 - 0.3), blur);
  Straw straw = strawAt(spot);
  float level = step(vPoint.y, groundHeight(spot) + 0.3);
  lawn *= level;
  float cover = max(lawn, straw.dry * level);
  if (cover <= 0.0) return coat;
  vec3 turf = mix(meadowColour(spot) * 0.75, strawColour(spot, straw) * 0.8, straw.dry);
  vec3 embers = FIRE_GLOW * straw.heat * flicker(spot) * smoothstep(0.4, 0.6, noiseTile(spot * 2.0).b);
  return Coat(mix(coat.albedo, turf, cover), mix(coat.glow, embers, cover), coat.polish * (1.0 - cover));
}

// A paved field, inside a border that follows the walls and steps.
Coat flags(Face face) {
  Tile tile = paving(face.world);
  if (IS_DESCENT) {
    vec2 off = abs(fract(face.world / 5.0) - 0.5) * 5.0;
    float margin = 2.33 - max(off.x, off.y);
    if (margin < 0.0) tile = Tile(min(-margin, 0.17 + margin), vec2(9.0), 1.12);
    tile.inside = min(tile.inside, abs(margin));
  }
  vec3 colour = washed(mix(HALL_FLOOR, HALL_INLAY, tile.second), face.world * 1.3);
  Coat coat = weathered(Coat(laid(colour, tile, 1.0, face.blur), vec3(0.0), IS_GRASS ? 0.0 : 1.0), tile, face);
  float edge = edgesAt(face.world).y;
  vec3 border = mix(HALL_TRIM * 0.9, mix(HALL_ACCENT, HALL_DEEP, 0.35), within(abs(edge - 0.92) - 0.2, face.blur));
  border = mix(laid(border, bricks(face.world, vec2(1.0, 1.0)), 0.6, face.blur), GOLD, stroke(edge - 1.3, 0.035, face.blur));
  float bordered = within(edge - 1.34, face.blur) * (IS_GRASS ? 0.0 : 1.0);
  return withTurf(Coat(mix(coat.albedo, border, bordered), coat.glow * (1.0 - bordered), coat.polish), face.blur);
}

// Rings of ornament round a star and the emblem. Its rim is its piece's twelve sides.
Coat medallion(Face face) {
  float radius = face.halfSize.x;
  float outward = length(face.at) / radius;
  float turn = atan(face.at.x, face.at.y);
  float blur = face.blur / radius;
  float star = outward - 0.56 - 0.11 * zigzag(turn * 6.0 / PI);
  vec3 albedo = mix(HALL_TRIM, mix(HALL_ACCENT, HALL_INLAY, step(0.5, fract(turn * 6.0 / PI)) * 0.6), within(star, blur));
  float figure = emblem(face.at / radius * 3.4);
  albedo = mix(albedo, mix(HALL_DEEP, HALL_TRIM, figure), within(outward - 0.38, blur));
  albedo = mix(albedo, HALL_INLAY, step(0.85, outward));
  albedo = mix(albedo, GOLD, max(stroke(outward - 0.38, 0.012, blur), stroke(star, 0.008, blur)));
  Coat rim = band(vec2(turn / PI * 2.4, outward - 0.8), 0.1, blur, 0.35);
  float onRim = within(abs(outward - 0.8) - 0.1, blur);
  return Coat(washed(mix(albedo, rim.albedo, onRim), face.world), rim.glow * onRim + HALL_GLOW * figure * 0.3, 1.0);
}

Coat carpet(Face face) {
  bool isLengthwise = face.halfSize.x > face.halfSize.y;
  vec2 at = isLengthwise ? face.at : face.at.yx;
  float inside = fromRim(face);
  Tile tile = lozenges(at, 1.0);
  vec3 field = laid(mix(HALL_ACCENT, HALL_INLAY, 0.25 + tile.second * 0.3), tile, 0.7, face.blur);
  vec3 border = mix(HALL_TRIM, HALL_DEEP, within(abs(inside - 0.3) - 0.09, face.blur));
  return Coat(washed(mix(mix(field, border, within(inside - 0.5, face.blur)), GOLD, stroke(inside - 0.52, 0.03, face.blur)), face.world), vec3(0.0), 0.8);
}

Coat sigil(Face face) {
  vec2 at = face.at / face.halfSize.x;
  float figure = emblem(at * 1.5);
  float rim = max(step(0.84, length(at)), step(abs(vFacing.y), 0.9));
  return Coat(mix(HALL_DEEP, GOLD, rim), mix(HALL_DEEP * 0.3 + (HALL_GLOW * 1.5 + 0.25) * figure, GOLD * 0.2, rim), 0.0);
}

// What fills a chasm: lava, or banks of cloud with the theme's light in their folds.
Coat abyss() {
  vec2 spot = vPoint.xz;
  vec4 swirl = noiseTile(spot * 0.09 + uSeconds * 0.02);
  float billows = noiseTile(spot * (IS_FIRE ? 0.4 : 0.1) + swirl.rg * 1.2 - uSeconds * 0.03).b;
  vec3 tones = smoothstep(vec3(0.38, 0.48, 0.6), vec3(0.41, 0.51, 0.63), vec3(billows));
  if (IS_FIRE) return Coat(vec3(0.0), mix(mix(mix(vec3(2.2, 1.2, 0.2), HALL_GLOW * 1.5, tones.x), vec3(0.9, 0.1, 0.02), tones.y), HALL_DEEP * 0.6, tones.z), 0.0);
  vec3 folds = IS_WIND ? uCloudShadeColour : HALL_DEEP;
  vec3 crests = IS_WIND ? uCloudLightColour : mix(HALL_HAZE, HALL_GLOW, 0.3);
  return Coat(vec3(0.0), mix(folds, crests, dot(tones, vec3(0.33))), 0.0);
}

Coat coatOf(int paint, Face face, vec3 normal) {
  bool isTop = normal.y > 0.9;
  if (paint == PAINT_FLAGS && isTop) return flags(face);
  if (paint == PAINT_COFFERS && normal.y < -0.9) return coffers(face);
  if (paint == PAINT_ASHLAR || paint == PAINT_COFFERS || paint == PAINT_FLAGS || paint == PAINT_FOOTING) {
    bool isDark = paint == PAINT_FOOTING || paint == PAINT_FLAGS;
    return masonry(isDark ? HALL_FOOTING : HALL_WALL, isDark ? vec2(1.8, 1.0) : vec2(1.25, 0.6), face);
  }
  if (paint == PAINT_MOSAIC) return mosaic(face);
  if (paint == PAINT_NICHE) return niche(face);
  if (paint == PAINT_FRIEZE) return band(vec2(face.world.x, face.at.y), face.halfSize.y, face.blur, 0.8);
  if (paint == PAINT_GILT) return gilt(normal);
  if (paint == PAINT_PANE) return pane(face);
  if (paint == PAINT_CASCADE) return cascade(face);
  if (paint == PAINT_BANNER) return banner(face);
  if (paint == PAINT_MEDALLION) return medallion(face);
  if (paint == PAINT_CARPET) return carpet(face);
  if (paint == PAINT_SIGIL) return sigil(face);
  if (paint == PAINT_ABYSS) return abyss();
  if (paint == PAINT_FLAME) return Coat(vec3(0.0), FIRELIGHT * 2.0, 0.0);
  float facet = 0.5 + 0.35 * normal.x + 0.25 * normal.y + 0.2 * normal.z;
  if (paint == PAINT_LIGHT) return Coat(vec3(0.0), mix(HALL_ACCENT, HALL_GLOW * 1.7 + 0.3, facet), 0.0);
  if (paint == PAINT_ROOT) return matt(FROM_HEX(0x9c7448) * (0.75 + 0.35 * smoothstep(0.44, 0.5, noiseTile(face.at * vec2(7.0, 0.6)).r)));
  if (paint == PAINT_FLUTED) return matt(washed(HALL_TRIM, face.world) * (1.0 - 0.2 * stroke(zigzag(face.at.x / vSize.x * 5.1) * 0.05 + 0.05, 0.03, face.blur)));
  if (paint == PAINT_NONE && vSurface == SURFACE_GLOW) return Coat(vec3(0.0), vColour * 4.0 * facet, 0.0);
  return dressed(paint == PAINT_GLAZE ? HALL_ACCENT : paint == PAINT_NONE ? vColour : HALL_TRIM, face);
}

// 1 in the open, and less where a wall meets the floor.
float openness(vec3 normal) {
  if (normal.y > 0.7) return vPoint.y > groundHeight(vPoint.xz) + 0.1 ? 1.0 : smoothstep(-0.9, 2.2, edgesAt(vPoint.xz).x);
  return smoothstep(-1.2, 1.8, abs(vPoint.y - groundHeight(vPoint.xz + normal.xz * 1.1)));
}

vec3 lightCoat(Coat coat, Face face, vec3 normal) {
  float facing = dot(normal, uSunDirection);
  float figures = movingShadow(vPoint, normal);
  float lit = dot(smoothstep(vec2(0.04, 0.26), vec2(0.1, 0.32), vec2(facing)), vec2(0.6, 0.4));
  if (lit > 0.0) lit *= sceneryShadow(vPoint, normal) * figures;
  vec3 shade = mix(HALL_BOUNCE, HALL_SKYLIGHT, normal.y * 0.5 + 0.5) * (1.0 + facing * 0.12 + cross(normal, uSunDirection).y * 0.22);
  shade *= mix(0.3 + 0.5 * sqrt(HALL_FOOTING), vec3(1.0), openness(normal)) * mix(0.72, 1.0, max(figures, step(normal.y, 0.7)));
  vec3 lamps = lampGlow(vPoint + normal * vec3(0.6, 0.0, 0.6)) + torchGlow(vPoint);
  if (IS_WATER) lamps += caustics(face.world) * 0.2 * smoothstep(0.42, 0.6, noiseTile(face.world * 0.1).g) * smoothstep(30.0, 10.0, distance(vPoint, cameraPosition));
  vec3 colour = coat.albedo * (mix(shade, uSunColour, lit) + lamps * (0.75 - 0.5 * lit));
  if (coat.polish > 0.0 && normal.y > 0.9) {
    // A polished floor mirrors the glow of what lies beyond it.
    vec3 ray = normalize(vPoint - cameraPosition);
    float grazing = pow(1.0 - abs(ray.y), 4.0);
    colour = mix(colour, HALL_HAZE + lampGlow(vPoint + ray * vec3(3.5, -3.5, 3.5) + UP * 2.0), grazing * 0.16 * coat.polish);
  }
  return colour + coat.glow;
}

void main() {
  if (uCasterReach > 0.0) {
    gl_FragColor = vec4(1.0);
    return;
  }
  vec3 normal = normalize(vNormal);
  Face face = faceOf(normal, sqrt(length(dFdx(vPoint)) * length(dFdy(vPoint))) * 1.3 + 0.0001);
  gl_FragColor = vec4(finishHall(lightCoat(coatOf(int(vPaint.x), face, normal), face, normal), vPoint), 1.0);
  #include <colorspace_fragment>
}
