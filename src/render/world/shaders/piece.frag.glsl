// Paints a piece of a building. See pieces.ts.

// Warmer than the shade on rock, as if lit from the street.
const vec3 WALL_SHADE = vec3(0.62, 0.63, 0.74);
const vec3 JOINT = vec3(0.56, 0.52, 0.6);
const vec3 LAMPLIGHT = vec3(2.0, 0.82, 0.24);
const vec3 RUNE_LIGHT = vec3(0.25, 2.0, 2.6);
const vec3 FRAME_COLOUR = vec3(0.17, 0.07, 0.03);
const vec3 CANVAS = vec3(0.96, 0.9, 0.76);

// Where a pixel lies on its face, in metres from the middle.
struct Face {
  vec2 at;
  vec2 halfSize;
  // What one pixel covers.
  float blur;
};

// What a paint makes of a pixel.
struct Coat {
  vec3 albedo;
  vec3 glow;
};

// All that decides a pixel's colour but cast shadows, which cost too much to be written out for each kind of surface.
struct Surface {
  vec3 albedo;
  vec3 shade;
  float lit;
  vec3 glow;
};

Face faceOf(vec3 local, vec3 size, vec3 facing, bool wrapped, float blur) {
  vec3 way = abs(facing);
  if (way.y > 0.9) return Face(local.xz, size.xz * 0.5, blur);
  if (wrapped) return Face(vec2(atan(local.x, local.z) * size.x * 0.4, local.y), size.xy * vec2(1.257, 0.5), blur);
  if (way.x > way.z) return Face(local.zy, size.zy * 0.5, blur);
  return Face(local.xy, size.xy * 0.5, blur);
}

float scatterOf(vec2 cell) {
  return cellChances(vec3(cell, 0.0)).x;
}

// 1 where `metres` is negative.
float within(float metres, float blur) {
  return 1.0 - smoothstep(-blur * 0.6, blur * 0.6, metres);
}

// A line fades, rather than flickers, once it is thinner than a pixel.
float stroke(float metres, float halfWidth, float blur) {
  return within(abs(metres) - max(halfWidth, blur * 0.4), blur) * min(halfWidth / (blur * 0.4), 1.0);
}

float fromRim(Face face) {
  vec2 inside = face.halfSize - abs(face.at);
  return min(inside.x, inside.y);
}

// Stones in staggered courses, with round corners, each of its own tone.
vec3 coursed(vec3 colour, vec2 at, vec2 stone, float blur) {
  float course = floor(at.y / stone.y);
  vec2 grid = vec2(at.x / stone.x + course * 0.5 + scatterOf(vec2(course)) * 0.3, at.y / stone.y);
  float tone = scatterOf(floor(grid));
  float corner = stone.y * 0.26;
  float inside = corner - length(max(corner - (0.5 - abs(fract(grid) - 0.5)) * stone, 0.0));
  vec3 face = mix(vec3(0.8, 0.82, 0.88), vec3(1.1, 1.05, 0.95), tone) * (0.95 + 0.12 * fract(grid.y));
  face *= mix(vec3(1.0), JOINT * 1.1, stroke(max(inside, 0.0), 0.022, blur));
  return colour * mix(face, vec3(0.93), smoothstep(0.4, 1.0, blur / stone.y));
}

// Rings of setts round the middle.
vec3 cobbles(vec3 colour, Face face) {
  const float SETT = 0.46;
  float radius = length(face.at);
  float ring = floor(radius / SETT);
  float along = atan(face.at.x, face.at.y) * (ring + 0.5) * SETT;
  vec3 band = mod(ring, 7.0) == 5.0 ? vec3(0.92, 0.68, 0.55) : vec3(1.0);
  float worn = 0.86 + 0.28 * noiseTile(face.at * 0.35).g;
  return coursed(colour * band * worn, vec2(along, radius), vec2(SETT * 1.4, SETT), face.blur * 0.6);
}

// Scallops that hang towards -y, each in the shade of the row above.
vec3 tiles(vec3 colour, vec2 at, float blur) {
  const vec2 TILE = vec2(0.42, 0.4);
  float row = floor(at.y / TILE.y);
  float across = fract(at.x / TILE.x + row * 0.5) - 0.5;
  float up = fract(at.y / TILE.y) - across * across * across * across * 7.0;
  float owner = up < 0.0 ? row - 1.0 : row;
  float tone = scatterOf(vec2(floor(at.x / TILE.x + owner * 0.5), owner));
  vec3 tile = mix(vec3(0.84, 0.88, 0.94), vec3(1.18, 1.14, 1.02), tone) * mix(1.14, 0.8, fract(up));
  tile *= mix(vec3(1.0), JOINT, stroke(up * TILE.y + 0.02, 0.026, blur));
  return colour * mix(tile, vec3(0.94), smoothstep(0.4, 1.1, blur / TILE.y));
}

// Patchy, and dusky under whatever stands out above it.
vec3 limewash(vec3 colour, Face face) {
  float patches = 1.0 - 0.06 * smoothstep(0.5, 0.54, noiseTile(face.at * 0.8).r);
  return colour * patches * mix(vec3(0.72, 0.66, 0.66), vec3(1.0), smoothstep(0.0, 0.9, face.halfSize.y - face.at.y));
}

// The grain runs along y.
vec3 wood(vec3 colour, vec2 at) {
  return colour * (0.88 + 0.24 * smoothstep(0.4, 0.6, noiseTile(at * vec2(11.0, 0.7)).b));
}

// Boards that run along y.
vec3 planks(vec3 colour, vec2 at, float width, float blur) {
  float tone = scatterOf(vec2(floor(at.x / width), 3.0));
  vec3 board = wood(colour, at + tone * 9.0) * mix(0.84 + 0.3 * tone, 1.0, smoothstep(0.4, 1.0, blur / width));
  return board * mix(vec3(1.0), JOINT * 0.8, stroke((fract(at.x / width + 0.5) - 0.5) * width, 0.014, blur));
}

// Sky in the panes by day; at night most are lit from within.
Coat window(vec3 colour, Face face, float occupancy) {
  float frame = max(within(fromRim(face) - 0.09, face.blur), stroke(min(abs(face.at.x), abs(face.at.y - 0.1)), 0.028, face.blur));
  float height = face.at.y / face.halfSize.y;
  float glint = stroke(face.at.x - face.at.y * 0.7 + 0.12, 0.07, face.blur);
  vec3 glass = mix(vec3(0.2, 0.46, 0.7), vec3(0.04, 0.1, 0.24), height * 0.5 + 0.5) + glint * 0.16;
  float lit = smoothstep(0.0, 0.25, uNight - occupancy * 0.6) * step(occupancy, 0.86);
  return Coat(mix(glass * (1.0 - lit), colour, frame), LAMPLIGHT * lit * (1.0 - frame) * (0.62 - 0.24 * height));
}

vec3 shutters(vec3 colour, Face face) {
  float slats = stroke((fract(face.at.y / 0.13) - 0.5) * 0.13, 0.016, face.blur);
  return colour * mix(vec3(1.0), JOINT, slats * within(0.07 - fromRim(face), face.blur));
}

// A round-headed door in a stone surround, with straps and a ring.
vec3 door(vec3 colour, Face face) {
  float radius = face.halfSize.x - 0.17;
  vec2 fromSpring = vec2(face.at.x, max(face.at.y - face.halfSize.y + face.halfSize.x, 0.0));
  float outside = length(fromSpring) - radius;
  float straps = stroke(abs(face.at.y + 0.2) - 0.55, 0.035, face.blur);
  float ring = stroke(length(face.at - vec2(radius * 0.58, -0.18)) - 0.06, 0.018, face.blur);
  vec3 leaf = mix(planks(colour, face.at, 0.2, face.blur), FRAME_COLOUR * 0.5, straps);
  leaf = mix(leaf, vec3(0.9, 0.6, 0.12), ring) * mix(0.5, 1.0, smoothstep(0.0, -0.14, outside));
  return mix(coursed(vec3(0.7, 0.64, 0.52), face.at, vec2(2.0, 0.32), face.blur), leaf, within(outside, face.blur));
}

// Leaves, strewn with five-petalled flowers of the piece's colour. They lie on whichever plane the surface faces most.
vec3 blossom(vec3 colour, vec3 point, vec3 normal, float blur) {
  const float EACH_METRES = 0.17;
  vec3 way = abs(normal);
  vec2 grid = (way.y > 0.7 ? point.xz : vec2(way.x > way.z ? point.z : point.x, point.y)) / EACH_METRES;
  grid.x += floor(grid.y) * 0.5;
  vec3 chances = cellChances(vec3(floor(grid), 0.0));
  vec2 at = fract(grid) - 0.42 - chances.xy * 0.16;
  // They come in drifts, or the grid would show.
  float drift = smoothstep(0.42, 0.56, noiseTile(floor(grid) * 0.3).g);
  float petals = (0.33 + 0.09 * cos(atan(at.y, at.x) * 5.0 + chances.x * 6.0)) * (0.65 + 0.35 * chances.y) * step(mix(0.85, 0.1, drift), chances.z);
  vec3 flower = mix(mix(colour, CANVAS, step(0.88, chances.z)), vec3(1.0, 0.7, 0.1), within(length(at) - 0.1, blur / EACH_METRES));
  vec3 leaves = mix(vec3(0.07, 0.26, 0.06), vec3(0.22, 0.48, 0.08), smoothstep(0.47, 0.52, noiseTile(grid * 1.3).r + normal.y * 0.12));
  return mix(leaves, flower, mix(within(length(at) - petals, blur / EACH_METRES), 0.36, smoothstep(0.05, 0.16, blur)));
}

// Stains and hairline cracks, for bone and old stone.
vec3 weathered(vec3 colour, Face face, vec3 normal) {
  vec4 marks = noiseTile(face.at * vec2(0.9, 0.4));
  vec3 albedo = colour * mix(vec3(0.86, 0.8, 0.72), vec3(1.0), smoothstep(0.4, 0.44, marks.r + normal.y * 0.14));
  return albedo * mix(vec3(1.0), JOINT * 1.2, stroke((marks.g - 0.5) * 2.0, 0.009, face.blur) * smoothstep(0.5, 0.62, marks.b));
}

// Furrows that run up the limb, and moss on whatever faces the sky.
vec3 bark(vec3 colour, Face face, vec3 point, vec3 normal) {
  vec4 furrows = noiseTile(face.at * vec2(1.3, 0.1));
  vec3 albedo = colour * (0.72 + 0.3 * smoothstep(0.42, 0.45, furrows.r) + 0.2 * smoothstep(0.56, 0.58, furrows.g));
  float moss = smoothstep(0.72, 0.75, noiseTile(point.xz * 0.5 + point.y * 0.2).b + normal.y * 0.5);
  return mix(albedo, meadowColour(point.xz) * 0.7, moss);
}

// A column of made-up letters between two rules, down the middle of dressed stone.
Coat runes(vec3 colour, Face face) {
  float cell = face.halfSize.x * 0.42;
  float letter = floor(face.at.y / (cell * 1.5));
  vec2 at = vec2(face.at.x / cell, (fract(face.at.y / (cell * 1.5)) - 0.5) * 1.5);
  float pick = scatterOf(vec2(letter, 5.0));
  float figure = pick < 0.33 ? length(at) - 0.38 : pick < 0.66 ? abs(at.x) + abs(at.y) - 0.48 : (abs(at.x) * 1.6 + at.y - 0.3) * 0.6;
  float bar = fract(pick * 7.0) < 0.5 ? at.x : at.y;
  float mark = stroke(min(abs(figure), abs(bar)) * cell, cell * 0.055, face.blur) * step(max(abs(at.x), abs(at.y)), 0.52);
  float rules = stroke((abs(at.x) - 0.85) * cell, cell * 0.05, face.blur);
  vec3 stone = colour * (0.88 + 0.16 * smoothstep(0.45, 0.5, noiseTile(face.at * vec2(0.3, 0.9)).r)) * mix(vec3(1.0), JOINT, max(rules, mark * 1.6));
  return Coat(stone, RUNE_LIGHT * mark * (0.4 + 0.5 * uNight + 0.15 * sin(uSeconds * 1.4 - letter)));
}

Coat coatOf(int paint, vec3 colour, Face face, vec3 point, vec3 normal, float occupancy) {
  vec2 lengthwise = face.halfSize.x > face.halfSize.y ? face.at.yx : face.at;
  vec3 albedo = colour;
  if (paint == PAINT_WINDOW) return window(colour, face, occupancy);
  if (paint == PAINT_RUNES) return runes(colour, face);
  if (paint == PAINT_LAMP) return Coat(colour * (1.0 - uNight), LAMPLIGHT * (0.08 + uNight * 0.9));
  if (paint == PAINT_SMOKE) return Coat(vec3(0.0), toonLight(colour, vec3(0.74, 0.8, 0.92), smoothstep(-0.3, -0.2, dot(normal, uSunDirection))));
  if (paint == PAINT_GLOW) return Coat(vec3(0.0), colour * (2.2 + 0.7 * normal.x + 0.3 * sin(uSeconds * 2.0 + point.y)));
  if (paint == PAINT_PLASTER) albedo = limewash(colour, face);
  else if (paint == PAINT_TIMBER) albedo = wood(colour, lengthwise) * (1.0 + 0.3 * within(fromRim(face) - 0.025, face.blur));
  else if (paint == PAINT_PLANKS) albedo = planks(colour, face.at, 0.27, face.blur);
  else if (paint == PAINT_TILES) albedo = tiles(colour, face.at + vec2(0.0, face.halfSize.y), face.blur);
  else if (paint == PAINT_STONE) albedo = coursed(colour, face.at, vec2(0.78, 0.4), face.blur);
  else if (paint == PAINT_COBBLES) albedo = cobbles(colour, face);
  else if (paint == PAINT_SHUTTERS) albedo = shutters(colour, face);
  else if (paint == PAINT_DOOR) albedo = door(colour, face);
  else if (paint == PAINT_STRIPES) albedo = mix(CANVAS, colour, within(abs(fract(face.at.x / 0.8 + 0.5) - 0.5) * 0.8 - 0.2, face.blur));
  else if (paint == PAINT_BLOSSOM) albedo = blossom(colour, point, normal, face.blur);
  else if (paint == PAINT_WEATHERED) albedo = weathered(colour, face, normal);
  else if (paint == PAINT_BARK) albedo = bark(colour, face, point, normal);
  return Coat(albedo, vec3(0.0));
}

Surface lightPiece(Coat coat, vec3 point, vec3 normal) {
  float facing = dot(normal, uSunDirection);
  float lit = dot(smoothstep(vec2(0.06, 0.4), vec2(0.12, 0.46), vec2(facing)), vec2(0.68, 0.32));
  vec3 shade = WALL_SHADE * (1.0 + facing * 0.12 + normal.y * 0.1 + cross(normal, uSunDirection).y * 0.12) + max(-normal.y, 0.0) * vec3(0.14, 0.08, -0.06);
  float foot = (1.0 - smoothstep(0.0, 0.8, point.y - groundHeight(point.xz))) * (1.0 - abs(normal.y));
  vec3 albedo = coat.albedo * mix(vec3(1.0), vec3(0.7, 0.76, 0.72), foot);
  return Surface(albedo, shade, lit, coat.glow);
}
