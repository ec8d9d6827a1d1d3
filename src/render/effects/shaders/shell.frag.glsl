varying vec2 vPoint;
varying float vOpacity;
varying vec3 vSeen;
flat varying vec4 vState;
flat varying vec4 vLook;

// Tapered strokes lying round the shell in rows, each row at its own pace.
Stroke streaks(vec2 p, float age, float worn, float seed, float fullness, float rows, float twist) {
  // A whole number of rows gained in a lap keeps the spiral seamless.
  float across = p.y * rows + p.x * twist - age * 1.5 * sign(twist);
  float row = floor(across);
  float spiral = p.x + (twist == 0.0 ? hash(row + seed) * 7.0 + age * hash(row + seed + 3.0) * 0.5 : -row / twist);
  float strand = twist == 0.0 ? row : mod(row, abs(twist));
  float along = fract(spiral * 2.0 + hash(strand + seed));
  float within = along / mix(0.55, 0.95, hash(strand + seed + 1.0));
  float ends = twist == 0.0 ? 1.0 : clamp(min(p.y, 1.0 - p.y) * 6.0, 0.0, 1.0);
  float width = 3.3 * within * within * max(1.0 - within, 0.0) * fullness * ends * (1.0 - worn);
  float inside = width - abs(across - row - 0.5) - 0.01;
  // A stroke thinner than a pixel would show as a dotted line.
  inside -= max(fwidth(across) * 0.5 - width, 0.0) * 2.0;
  return Stroke(inside, 0.14 + inside * 1.9 / fullness, 0.0);
}

// A crown of points, which tears away from its foot.
Stroke tongues(vec2 p, float age, float worn, float seed, float fullness, float repeats, float twist) {
  float around = (p.x + p.y * p.y * twist / repeats) * repeats;
  float point = 1.0 - abs(fract(around) - 0.5) * 2.0;
  float tall = mix(0.5, 1.0, hash(mod(floor(around), repeats) + seed));
  float top = mix(fullness * 0.4, tall, point * point);
  float ragged = loopNoise(vec2(around * 2.0, p.y * 2.0 - age * 5.0), repeats * 2.0);
  float inside = min(top - p.y, p.y - (worn + 0.15) * (0.25 + 1.1 * ragged) * (0.6 + worn) + 0.03);
  return Stroke(inside, 0.12 + (top - p.y) * 1.9 * (1.0 - worn * 0.6) + (ragged - 0.5) * 0.3 * p.y, 0.0);
}

// One crescent, thick near its head and frayed at its tail.
Stroke crescent(vec2 p, float worn, float seed) {
  float along = (p.x - worn * 0.8) / (1.0 - worn * 0.8);
  float width = along > 0.0 ? 6.0 * along * along * (1.0 - along) * (1.0 - worn) : -1.0;
  float fray = loopNoise(vec2(p.x * 3.0 + seed, p.y * 7.0), 64.0) * (1.0 - along) * 0.35;
  float depth = 1.0 - p.y;
  float inside = min(width - fray - depth, depth - 0.02);
  return Stroke(inside, 0.95 - depth / max(width, 1e-3) * 0.95, 0.0);
}

// Deep water at the foot, lines of light running up it, and scalloped foam along the crest.
Stroke wave(vec2 p, float age, float worn, float repeats, float endless) {
  float flow = loopNoise(vec2(p.x * repeats * 2.0, p.y * 2.2 - age * 7.0), repeats * 2.0);
  float scallop = abs(sin(p.x * repeats * PI + age * 5.0));
  float crest = 0.98 - 0.09 * (1.0 - scallop) - p.y;
  float foot = p.y - 0.22 * flow - abs(p.x - 0.5) * 0.3 * (1.0 - endless);
  float inside = min(min(crest, foot), flow + 0.05 - worn * 1.1);
  float foam = p.y - 0.83 + 0.06 * scallop + 0.14 * (flow - 0.5);
  float line = 0.05 * (p.y - 0.3) - abs(flow - 0.65);
  float water = min(RIM_TONE + p.y - 0.45 + (flow - 0.5) * 0.35, 0.5);
  return Stroke(inside, max(water, CORE_TONE + max(foam, line) * 8.0), 0.0);
}

// Pointed petals, pale at the tip and with a rib, which part and wither from the foot.
Stroke petals(vec2 p, float worn, float fullness, float repeats) {
  float aside = abs(fract(p.x * repeats) - 0.5) * 2.0;
  float along = (p.y - worn * 0.9) / (1.0 - worn * 0.9);
  float width = along > 0.0 ? (1.0 - along * along * along) * min(0.55 + along * 1.3, 1.0) * fullness * (1.0 - worn) : -1.0;
  float inside = min(width - aside, along * 6.0);
  float rib = aside - 0.07 * (0.7 - along);
  return Stroke(inside, min(min(inside * 1.5, 0.3 + along * 0.55 + 0.2 * (1.0 - aside)), 0.3 + rib * 12.0), 0.0);
}

// Shafts of light that rise from a glow at the foot.
Stroke veil(vec2 p, float age, float worn, float seed, float fullness, float repeats) {
  float around = p.x * repeats;
  float chance = hash(mod(floor(around), repeats) + seed);
  float along = fract(p.y * 0.7 - age * (0.6 + chance) + chance * 7.0);
  float width = 3.4 * along * along * (1.0 - along) * fullness * (1.0 - p.y) * (1.0 - worn);
  float inside = width - abs(fract(around) - 0.5) - 0.02;
  return Stroke(inside, 0.3 + inside * 4.0, (1.0 - p.y) * (1.0 - worn) * 0.7);
}

Stroke drawPattern(int pattern) {
  float age = vState.x, worn = vState.y, seed = vState.z, fullness = vState.w;
  if (pattern == PATTERN_STREAKS) return streaks(vPoint, age, worn, seed, fullness, vLook.z, vLook.w);
  if (pattern == PATTERN_TONGUES) return tongues(vPoint, age, worn, seed, fullness, vLook.z, vLook.w);
  if (pattern == PATTERN_CRESCENT) return crescent(vPoint, worn, seed);
  if (pattern == PATTERN_PETALS) return petals(vPoint, worn, fullness, vLook.z);
  if (pattern == PATTERN_VEIL) return veil(vPoint, age, worn, seed, fullness, vLook.z);
  return wave(vPoint, age, worn, vLook.z, min(vLook.w, 1.0));
}

void main() {
  gl_FragColor = paint(drawPattern(int(vLook.x)), int(vLook.y), vOpacity * mix(1.0, OVER_HERO, hidesHero(vSeen)));
}
