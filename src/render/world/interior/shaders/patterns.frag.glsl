// The tilings and ornaments that an interior is painted with. Distances are in metres unless they say otherwise.

// 1 where `metres` is negative.
float within(float metres, float blur) {
  return 1.0 - smoothstep(-blur * 0.6, blur * 0.6, metres);
}

// A line fades, rather than flickers, once it is thinner than a pixel.
float stroke(float metres, float halfWidth, float blur) {
  return within(abs(metres) - max(halfWidth, blur * 0.4), blur) * min(halfWidth / (blur * 0.4), 1.0);
}

float zigzag(float along) {
  return abs(fract(along) - 0.5) * 4.0 - 1.0;
}

// 1 on the theme's emblem, which fills the square from -1 to 1.
float emblem(vec2 at) {
  return texture(uEmblem, at * 0.4 + 0.5).a;
}

// The tile under a point: how far inside its edge, which tile it is, and whether it is of the second colour.
struct Tile {
  float inside;
  vec2 id;
  float second;
};

Tile bricks(vec2 at, vec2 size) {
  float course = floor(at.y / size.y);
  vec2 grid = vec2(at.x / size.x + course * 0.5, at.y / size.y);
  float corner = size.y * 0.14;
  return Tile(corner - length(max(corner - (0.5 - abs(fract(grid) - 0.5)) * size, 0.0)), floor(grid), 0.0);
}

Tile octagons(vec2 at, float size) {
  vec2 off = abs(fract(at / size) - 0.5);
  float stud = (off.x + off.y - 0.76) * 0.707;
  if (stud > 0.0) return Tile(stud * size, floor(at / size + 0.5) + 50.0, 1.0);
  return Tile(min(0.5 - max(off.x, off.y), -stud) * size, floor(at / size), 0.0);
}

Tile hexagons(vec2 at, float size) {
  const vec2 CELL = vec2(1.0, 1.732);
  vec2 grid = at / size;
  vec2 a = mod(grid, CELL) - CELL / 2.0;
  vec2 b = mod(grid - CELL / 2.0, CELL) - CELL / 2.0;
  vec2 off = dot(a, a) < dot(b, b) ? a : b;
  vec2 id = floor((grid - off) * 2.0 / CELL + 0.5);
  return Tile((0.5 - max(abs(off.x), dot(abs(off), CELL / 2.0))) * size, id, step(mod(id.x, 3.0), 0.5));
}

Tile lozenges(vec2 at, float size) {
  vec2 grid = vec2(at.x + at.y, at.x - at.y) / size;
  vec2 off = abs(fract(grid) - 0.5);
  return Tile((0.5 - max(off.x, off.y)) * size * 0.707, floor(grid), mod(floor(grid.x) + floor(grid.y), 2.0));
}

// Overlapping fans.
Tile scales(vec2 at, float size) {
  vec2 grid = at / size * vec2(1.0, 2.0);
  float row = floor(grid.y);
  vec2 off = vec2(fract(grid.x + row * 0.5) - 0.5, fract(grid.y) * 0.5);
  float inside = 0.5 - length(off);
  float owner = inside > 0.0 ? row : row + 1.0;
  return Tile(abs(inside) * size, vec2(floor(grid.x + owner * 0.5), owner), step(mod(owner, 3.0), 0.5));
}

// Stones of no set shape.
Tile crazy(vec2 at, float size) {
  vec2 grid = at / size;
  vec2 nearest = vec2(9.0);
  vec2 id = vec2(0.0);
  for (int i = 0; i < 4; i++) {
    vec2 cell = floor(grid - 0.5) + vec2(i & 1, i >> 1);
    float away = distance(grid, cell + 0.25 + 0.5 * cellChances(vec3(cell, 1.0)).xy);
    if (away < nearest.x) id = cell;
    nearest = vec2(min(nearest.x, away), clamp(away, nearest.x, nearest.y));
  }
  return Tile((nearest.y - nearest.x) * 0.5 * size, id, step(0.72, cellChances(vec3(id, 2.0)).x));
}

// Squares within squares, round the middle of each `size`.
Tile frames(vec2 at, float size) {
  vec2 off = abs(fract(at / size) - 0.5) * size;
  float ring = max(off.x, off.y) / 0.8;
  float inside = min((0.5 - abs(fract(ring) - 0.5)) * 0.8, abs(off.x - off.y) * 0.707);
  return Tile(inside, vec2(floor(ring), step(off.x, off.y)), mod(floor(ring), 2.0));
}

// A floor. The Descent has a different one in each cell of its grid.
Tile paving(vec2 at) {
  int pattern = IS_DESCENT ? int(cellChances(vec3(floor(at / 5.0), uFloorSeed)).x * 7.0) : uTheme;
  if (pattern == 0) return octagons(at, 1.25);
  if (pattern == 1) return hexagons(at, 1.15);
  if (pattern == 2) return crazy(at, 1.3);
  if (pattern == 3) return lozenges(at, 2.5);
  if (pattern == 4) return scales(at, 1.7);
  if (pattern == 5) return frames(at, 5.0);
  return bricks(at, vec2(1.667, 1.0));
}

// A tile's own tone, its joint and its worn edge, which even out with distance.
vec3 laid(vec3 colour, Tile tile, float size, float blur) {
  float tone = cellChances(vec3(tile.id, 0.0)).x;
  vec3 face = mix(vec3(0.86, 0.88, 0.93), vec3(1.06, 1.04, 0.99), tone);
  face *= 1.0 + 0.09 * stroke(tile.inside - size * 0.05, size * 0.018, blur);
  face *= mix(vec3(1.0), 0.42 + 0.3 * sqrt(HALL_FOOTING), stroke(max(tile.inside, 0.0), 0.008 + size * 0.012, blur));
  return colour * mix(face, vec3(0.93), smoothstep(0.3, 0.9, blur / size));
}

// The theme's running ornament, negative within it. `at.y` runs from -1 to 1 across the band.
float motif(vec2 at) {
  if (IS_WATER) return abs(at.y - 0.42 * sin(at.x * 1.9 + at.y * 1.5)) - 0.2;
  if (IS_FIRE) return max(at.y - zigzag(at.x * 0.5 + 0.12 * sin(at.y * 3.0)) * 0.62, -0.62 - at.y) * 0.6;
  if (IS_LIGHTNING) return (abs(at.y - zigzag(at.x * 0.42 + at.y * 0.3) * 0.5) - 0.2) * 0.8;
  vec2 off = vec2(mod(at.x, 2.0) - 1.0, at.y);
  if (IS_GRASS) {
    vec2 leaf = vec2(off.x - abs(off.y) * 0.9 + 0.3, abs(off.y) - 0.36);
    return min(abs(at.y) - 0.05, (length(leaf * vec2(0.7, 1.0)) - 0.3) * 0.8);
  }
  if (IS_WIND) return max((abs(fract(length(off) * 2.3 - atan(off.y, off.x) / (2.0 * PI)) - 0.5) - 0.22) / 2.3, length(off) - 0.74);
  return (abs(abs(off.x) + abs(off.y) - 0.52) - 0.14) * 0.7;
}
