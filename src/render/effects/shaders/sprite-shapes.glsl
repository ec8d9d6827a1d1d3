// Each shape fills the square from -1 to 1, pointing up. `t` is the share of its life gone.

const float FLICKERS_PER_SECOND = 18.0;

// 0 until `from` of the way through its life, then rising to 1.
float wear(float t, float from) {
  return max(t - from, 0.0) / (1.0 - from);
}

// A seed that changes many times a second, unless the player has asked for less flashing.
float flicker(float seed) {
  return seed + mod(floor(uSeconds * FLICKERS_PER_SECOND * (1.0 - uCalm)), 32.0) * 13.0;
}

float roundHalo(vec2 p) {
  return max(1.0 - length(p), 0.0);
}

// Long and short spikes by turns. It hollows out from the middle.
Stroke star(vec2 p, float t, float seed) {
  const float SPIKES = 10.0;
  float around = (atan(p.y, p.x) / TAU + 0.5) * SPIKES;
  float spike = floor(around);
  float reach = mix(0.36, 0.62, hash(spike + seed)) + 0.38 * mod(spike, 2.0);
  float r = length(p);
  float aside = abs(around - spike - 0.5) * (TAU / SPIKES) * r;
  float worn = wear(t, 0.3);
  float blade = 0.115 * (1.0 - worn) * (1.0 - r / reach) - aside;
  float inside = min(max(blade, 0.19 * (1.0 - worn * 2.0) - r), r - worn * worn * reach + 0.2 * (1.0 - worn));
  return Stroke(inside, inside * 15.0 + 0.16, roundHalo(p) * (1.0 - t) * 1.1);
}

Stroke glint(vec2 p, float t) {
  float inside = sqrt(1.0 - wear(t, 0.4)) - sqrt(abs(p.x)) - sqrt(abs(p.y));
  return Stroke(inside, 0.25 + inside * 2.2, roundHalo(p * 1.3) * 0.8 * (1.0 - t));
}

// Widest near its head.
Stroke streak(vec2 p, float t) {
  float along = p.y * 0.5 + 0.5;
  float width = 3.4 * along * along * (1.0 - along) * 1.9 * (1.0 - wear(t, 0.3));
  float inside = width - abs(p.x) - 0.02;
  return Stroke(inside, 0.1 + inside * 1.3, 0.0);
}

// One link of a ribbon, a little wider at its head.
Stroke band(vec2 p) {
  float inside = 0.46 + 0.04 * p.y - abs(p.x);
  return Stroke(inside, inside * 2.0, (1.0 - abs(p.x)) * 1.2);
}

// A brushed circle, thick on one side.
Stroke ring(vec2 p, float t, float seed) {
  float weight = loopNoise(vec2((atan(p.y, p.x) / TAU + 0.5) * 5.0, seed), 5.0);
  float width = (0.03 + 0.09 * weight) * (1.0 - t) - 0.025 * t;
  float inside = width - abs(length(p) - 0.97 + width);
  return Stroke(inside, 0.15 + inside * 14.0, 0.0);
}

// Speed lines rushing out from an empty middle.
Stroke rays(vec2 p, float t, float seed) {
  const float LINES = 22.0;
  float around = (atan(p.y, p.x) / TAU + 0.5) * LINES;
  float chance = hash(floor(around) + seed);
  float outer = mix(0.6, 1.0, chance);
  float inner = outer * mix(0.35, 1.0, t);
  float along = (length(p) - inner) / max(outer - inner, 1e-3);
  float inside = 0.75 * chance * along * (1.0 - along) * (1.0 - 0.5 * t) - 0.02 - abs(fract(around) - 0.5);
  return Stroke(inside, 0.3 + inside * 6.0, 0.0);
}

float lumps(vec2 p, float seed) {
  float inside = 0.62 - length(p);
  for (float lump = 0.0; lump < 6.0; lump++) {
    float chance = hash(seed + lump);
    float radius = mix(0.24, 0.52, chance);
    vec2 middle = turn(vec2(0.0, 0.9 - radius), lump * 1.047 + seed + chance * 0.5) * vec2(1.1, 0.85);
    inside = max(inside, radius - distance(p, middle));
  }
  return inside;
}

// A lumpy cloud, lit from above, that growing holes eat away. Its light is its own outline, shrunk and shifted.
Stroke puff(vec2 p, float t, float seed) {
  float worn = wear(t, 0.3);
  vec2 hole = turn(vec2(0.0, -0.8), (hash(seed + 9.0) - 0.5) * 2.0);
  float eaten = min(distance(p, hole) - 1.55 * worn, distance(p, hole.yx * 0.6) - 1.1 * worn + 0.25) + 0.05;
  float inside = min(lumps(p, seed) - 0.16 * worn * worn, eaten);
  float lit = lumps(p - vec2(0.06, 0.22), seed);
  float brightest = lumps((p - vec2(0.12, 0.36)) * (1.2 + t * 1.3), seed + 2.0);
  return Stroke(inside, max(RIM_TONE + min(lit, 0.2), CORE_TONE + min(brightest * 4.0, 0.2)), 0.0);
}

// Tongues torn out of rising noise. It cools from the core outwards and leaves upwards.
Stroke flame(vec2 p, float t, float seed) {
  float up = p.y * 0.5 + 0.5;
  float rise = fract(uSeconds * 0.07) * 64.0;
  float x = p.x + sin(up * 6.0 - uSeconds * 11.0 + seed) * 0.24 * up;
  float body = 1.0 - length(vec2(x / (1.0 - 0.3 * up), (up - 0.27) / (up < 0.27 ? 0.27 : 0.73)));
  float lick = abs(loopNoise(vec2(x * 2.6 + seed, p.y * 1.1 - rise), 64.0) * 2.0 - 1.0);
  float inside = body - lick * (0.16 + 0.7 * up * up + 0.55 * up) - wear(t, 0.4) * (1.0 - 0.6 * up);
  return Stroke(inside, 0.1 + inside * (1.5 - up) + 0.25 * (0.35 - up), roundHalo(p) * 0.6 * (1.0 - t));
}

// Round at the head, with a highlight.
Stroke drop(vec2 p, float t) {
  p /= max(1.0 - wear(t, 0.55), 1e-3);
  float head = length(vec2(p.x, (p.y - 0.42) * 1.65));
  float inside = p.y > 0.42 ? 0.9 - head : 0.9 * smoothstep(-1.25, 0.42, p.y) - 0.04 - abs(p.x);
  float shine = 0.3 - length(vec2(p.x + 0.25, (p.y - 0.5) * 1.4));
  return Stroke(inside, max(min(inside * 1.2, 0.5), CORE_TONE + shine * 2.0), 0.0);
}

// It tumbles, and one half catches the light.
Stroke leaf(vec2 p, float t, float seed) {
  p /= max(1.0 - wear(t, 0.7), 1e-3);
  p.x = p.x / (0.7 + 0.3 * sin(uSeconds * 9.0 + seed)) + 0.25 * (p.y * p.y - 0.4);
  float inside = 0.8 * (1.0 - p.y * p.y) * (1.0 - 0.3 * p.y) - abs(p.x);
  return Stroke(abs(p.y) < 1.0 ? inside : -1.0, min(inside * 1.2, p.x > 0.0 ? 0.9 : 0.5), 0.0);
}

float zigzag(float along, float seed) {
  float corner = floor(along);
  float side = mod(corner, 2.0) * 2.0 - 1.0;
  return mix(side * (hash(corner + seed) - 0.2), -side * (hash(corner + 1.0 + seed) - 0.2), along - corner);
}

// A jagged line with a thinner fork, redrawn many times a second.
Stroke bolt(vec2 p, float t, float seed, float aspect) {
  float frame = flicker(seed);
  float along = (p.y * 0.5 + 0.5) * max(aspect * 1.6, 5.0);
  float pinch = min((1.0 - abs(p.y)) * 4.0, 1.0);
  float path = (zigzag(along, frame) * 0.7 + zigzag(along * 2.7, frame + 5.0) * 0.16) * pinch;
  float width = (0.17 + 0.09 * zigzag(along, frame + 3.0)) * sqrt(pinch) * (1.0 - wear(t, 0.5));
  float fork = width * 0.45 - abs(p.x + zigzag(along * 0.6 + 0.4, frame + 7.0) * pinch);
  float inside = max(width - abs(p.x - path), fork);
  return Stroke(inside, 0.1 + inside / max(width, 0.02) * 0.9, (1.0 - abs(p.x)) * pinch * 0.6 * (1.0 - t));
}

// A curl of air, drawn from its tail to its head and then rubbed out the same way.
Stroke gust(vec2 p, float t) {
  const float TURNS = 1.4;
  const float GAP = 0.5;
  float around = atan(p.y, p.x) / TAU + 0.5;
  float r = length(p);
  float laps = around + floor((0.88 - r) / GAP - around + 0.5);
  float along = laps / TURNS;
  float tail = wear(t, 0.35);
  float within = (along - tail) / max(min(0.45 + t * 2.0, 1.0) - tail, 1e-3);
  float inside = 0.55 * within * (1.0 - within) * (1.0 - 0.5 * t) - abs(r - 0.88 + laps * GAP);
  return Stroke(inside, 0.1 + inside * 11.0, 0.0);
}

// A splinter with a lit face and a dark one.
Stroke shard(vec2 p, float t) {
  p /= max(1.0 - wear(t, 0.5), 1e-3);
  float inside = min((1.0 - p.y) * 0.55, (p.y + 1.0) * 1.5) - abs(p.x);
  return Stroke(inside, min(inside * 2.0, p.x > 0.0 ? 0.9 : 0.5), 0.0);
}

// The five-pointed star of a dazed head.
Stroke daze(vec2 p) {
  float angle = abs(mod(atan(p.x, p.y) + TAU / 10.0, TAU / 5.0) - TAU / 10.0);
  vec2 folded = length(p) * vec2(sin(angle), cos(angle));
  float inside = dot(vec2(0.0, 0.98) - folded, vec2(0.88, 0.47));
  return Stroke(inside, inside * 1.9, 0.0);
}

// Six petals round a bright eye. They part and shrink.
Stroke blossom(vec2 p, float t) {
  float angle = mod(atan(p.x, p.y), TAU / 6.0) - TAU / 12.0;
  vec2 q = length(p) * vec2(sin(angle), cos(angle));
  float worn = wear(t, 0.4);
  float along = max((q.y - 0.1 - 0.75 * worn) / (0.88 - 0.75 * worn), -0.5);
  float petal = (along * (1.0 - along) * (0.55 + 0.6 * along) * (1.0 - worn) - abs(q.x)) - 0.005;
  float inside = max(petal, 0.1 * (1.0 - worn * 2.0) - q.y);
  return Stroke(inside, min(inside * 7.0, 1.15 - along), roundHalo(p) * (1.0 - t));
}

// A ball with tongues wheeling round it.
Stroke blaze(vec2 p, float seed) {
  float r = length(p);
  float around = (atan(p.y, p.x) / TAU + 0.5) * 9.0 + r * 2.2 + fract(uSeconds * 1.3) * 9.0;
  float lick = abs(loopNoise(vec2(around, r * 2.0 - fract(uSeconds * 0.12) * 64.0 + seed), 9.0) * 2.0 - 1.0);
  float inside = 0.95 - r - lick * 0.55 * r;
  return Stroke(inside, 0.08 + inside * 1.25, roundHalo(p) * 1.6);
}

Stroke orb(vec2 p, float t) {
  float inside = 0.5 * (1.0 - wear(t, 0.3)) - length(p);
  return Stroke(inside, 0.1 + inside * 3.4, roundHalo(p) * 1.5 * (1.0 - t));
}

Stroke bubble(vec2 p, float t) {
  float r = length(p);
  float skin = 0.11 * (1.0 - wear(t, 0.75)) - abs(r - 0.85);
  float shine = 0.2 * (1.0 - wear(t, 0.75)) - distance(p, vec2(-0.3, 0.35));
  return Stroke(max(skin, shine), shine > 0.0 ? 1.0 : 0.4 + 0.4 * p.y, 0.0);
}

// It spins about its upright.
Stroke coin(vec2 p, float t, float seed) {
  p /= max(1.0 - wear(t, 0.85), 1e-3);
  float facing = cos(uSeconds * 11.0 + seed);
  float inside = 0.95 - length(vec2(p.x / (0.2 + 0.8 * abs(facing)), p.y));
  float stamp = 0.45 - abs(p.x / (0.2 + 0.8 * abs(facing))) - abs(p.y) * 0.8;
  return Stroke(inside, max(min(inside * 1.3, 0.5), CORE_TONE + stamp), 0.0);
}

// Two hexagons, one within the other.
Stroke ward(vec2 p, float t) {
  vec2 q = abs(p);
  float r = max(q.x, dot(q, vec2(0.5, 0.866)));
  float inside = max(0.08 * (1.0 - t * t) - abs(r - 0.78), 0.03 * (1.0 - t * 1.5) - abs(r - 0.52));
  return Stroke(inside, 0.05 + inside * 10.0, step(r, 0.78) * 0.55 * (1.0 - t));
}

Stroke plus(vec2 p, float t) {
  vec2 q = abs(p) / max(1.0 - wear(t, 0.6), 1e-3);
  float inside = min(0.3 - min(q.x, q.y), 0.85 - max(q.x, q.y));
  return Stroke(inside, inside * 3.4, roundHalo(p) * 0.8 * (1.0 - t));
}

// Two, pointing up.
Stroke chevron(vec2 p, float t) {
  float height = p.y + abs(p.x) * 0.8;
  float inside = min(0.26 * (1.0 - wear(t, 0.6)) - abs(abs(height - 0.3) - 0.38), 0.85 - abs(p.x));
  return Stroke(inside, inside * 3.6, 0.0);
}

// A head, a shaft and fletching.
Stroke arrow(vec2 p, float t) {
  float head = min((1.0 - p.y) * 2.4 - abs(p.x), (p.y - 0.66 + abs(p.x) * 0.1) * 6.0);
  float vanes = min(0.8 - abs(p.x), (0.16 - abs(p.y + 0.68 + abs(p.x) * 0.16)) * 6.0);
  float shaft = min(0.3 - abs(p.x), (0.85 - abs(p.y)) * 6.0);
  float inside = max(max(head, vanes), shaft) - wear(t, 0.85);
  return Stroke(inside, 0.05 + inside * 2.4, (1.0 - abs(p.x)) * (1.0 - p.y * p.y) * 0.7);
}

// A chipped stone with a lit face.
Stroke rock(vec2 p, float t, float seed) {
  p /= max(1.0 - wear(t, 0.7), 1e-3);
  float inside = 1.0;
  for (float side = 0.0; side < 6.0; side++) {
    float chance = hash(seed + side);
    inside = min(inside, mix(0.5, 0.8, chance) - turn(p, side * 1.047 + chance * 0.5).y);
  }
  return Stroke(inside, min(inside * 2.0, min(p.y + p.x * 0.4, p.y - p.x) > -0.05 ? 0.9 : 0.5), 0.0);
}

// A wobbling ball of jelly.
Stroke glob(vec2 p, float t, float seed) {
  p /= max(1.0 - wear(t, 0.6), 1e-3);
  float angle = atan(p.y, p.x);
  float inside = 0.8 + 0.07 * sin(angle * 3.0 + uSeconds * 14.0 + seed) + 0.06 * sin(angle * 2.0 - uSeconds * 9.0) - length(p);
  float shine = 0.22 - length((p - vec2(-0.24, 0.32)) * vec2(0.8, 1.2));
  return Stroke(inside, max(min(inside * 1.4 + p.y * 0.12, 0.5), CORE_TONE + shine * 2.0), 0.0);
}

// A crescent, its back leading.
Stroke blade(vec2 p, float t) {
  float inside = min(0.95 - length(p), length(p + vec2(0.0, 0.42 * (1.0 - wear(t, 0.4)))) - 0.97);
  return Stroke(inside, 0.1 + inside * 5.5, 0.0);
}

// A shaft of light that narrows to nothing.
Stroke pillar(vec2 p, float t) {
  float width = 0.55 * (1.0 - t * t) * (1.0 - smoothstep(-0.4, 1.0, p.y)) * min((p.y + 1.0) * 14.0, 1.0);
  float inside = width - abs(p.x) - 0.01;
  return Stroke(inside, 0.15 + inside / max(width, 0.02), (1.0 - abs(p.x)) * (1.0 - p.y * p.y) * (1.0 - t));
}

// Light alone, which covers nothing.
Stroke glow(vec2 p, float t) {
  return Stroke(-1.0, 0.0, roundHalo(p) * 1.2 * min(t * 8.0 + 0.5, 1.0) * (1.0 - wear(t, 0.5)));
}
