// The large shapes by which a reaction, a burst or a barrier is known. Most are hollow, to frame a body and not hide it.

// A point as seen from the middle of its own slice of a circle: x is aside, and y is outwards.
vec2 slice(vec2 p, float slices) {
  float angle = (fract(atan(p.x, p.y) / TAU * slices + 0.5) - 0.5) * TAU / slices;
  return length(p) * vec2(sin(angle), cos(angle));
}

// An explosion's jagged outline, blown hollow.
Stroke boom(vec2 p, float t, float seed) {
  const float POINTS = 11.0;
  float around = (atan(p.y, p.x) / TAU + 0.5) * POINTS;
  float point = 1.0 - abs(fract(around) - 0.5) * 2.0;
  float edge = 0.58 + point * point * mix(0.2, 0.42, hash(floor(around) + seed));
  float r = length(p);
  float hollow = r - easeOut(t * 1.1) * mix(0.62, edge, t);
  return Stroke(min(edge - r, hollow), 0.1 + (edge - r) * 3.6, roundHalo(p) * (1.0 - t));
}

// A ring of lightning.
Stroke coil(vec2 p, float t, float seed) {
  const float KINKS = 18.0;
  float around = (atan(p.y, p.x) / TAU + 0.5) * KINKS;
  float corner = floor(around);
  float frame = flicker(seed);
  float from = (mod(corner, 2.0) * 2.0 - 1.0) * (0.3 + hash(corner + frame));
  float to = (1.0 - mod(corner, 2.0) * 2.0) * (0.3 + hash(mod(corner + 1.0, KINKS) + frame));
  float off = abs(length(p) - 0.8 - 0.09 * mix(from, to, around - corner));
  float inside = 0.06 * (1.0 - wear(t, 0.5)) - off;
  return Stroke(inside, 0.08 + inside * 15.0, max(1.0 - off * 6.0, 0.0) * 0.6 * (1.0 - t));
}

// A lozenge with a barb at each corner.
Stroke diamond(vec2 p, float t) {
  vec2 q = abs(p);
  float weight = 1.0 - wear(t, 0.55);
  float frame = 0.075 * weight - abs(q.x + q.y - 0.74);
  float barb = 0.11 * weight - min(q.x, q.y) - abs(max(q.x, q.y) - 0.76) * 0.45;
  float inside = max(frame, barb);
  return Stroke(inside, 0.04 + inside * 11.0, step(q.x + q.y, 0.74) * 0.45 * (1.0 - t));
}

// Toothed leaves that open like a fan.
Stroke fronds(vec2 p, float t) {
  const float LEAVES = 7.0;
  p.y += 0.1;
  float opening = mix(0.5, 3.7, easeOut(t * 2.6));
  float around = (atan(p.x, p.y) / opening + 0.5) * LEAVES;
  float r = length(p);
  float worn = wear(t, 0.5);
  float along = (r - 0.2 - worn * 0.7) / (0.78 - worn * 0.7);
  float aside = abs(fract(around) - 0.5) * r * opening / LEAVES;
  float width = 0.56 * along * (1.0 - along) * (1.0 - worn) * (0.7 + 0.3 * fract(along * 5.0));
  float inside = abs(around - LEAVES / 2.0) < LEAVES / 2.0 ? width - aside - 0.003 : -0.05;
  return Stroke(inside, min(inside * 8.0, 0.9 - aside * 14.0), 0.0);
}

// A bubble whose cells show towards its edge. `t` is how far it has cracked.
Stroke barrier(vec2 p, float t, float seed) {
  const vec2 CELL = vec2(1.0, 1.732);
  float r = length(p) / 0.97;
  vec2 curved = p * (2.6 + 1.6 * r * r * r) + vec2(0.0, fract(uSeconds * 0.15) * CELL.y);
  vec2 a = abs(mod(curved, CELL) - CELL / 2.0);
  vec2 b = abs(mod(curved - CELL / 2.0, CELL) - CELL / 2.0);
  vec2 near = dot(a, a) < dot(b, b) ? a : b;
  float cells = (0.07 * smoothstep(0.5, 0.95, r) - 0.015 - 0.5 + max(near.x, dot(near, CELL / 2.0))) * 0.25;
  float around = (atan(p.y, p.x) / TAU + 0.5) * 7.0;
  float kink = abs(fract(r * 3.5 + hash(floor(around) + seed)) - 0.5) - 0.25;
  float run = r - 1.0 + t * (0.7 + 0.9 * hash(floor(around) + seed + 2.0));
  float crack = min(run * 0.07, 0.035) - abs(fract(around) - 0.5 + kink * 0.5) * r * 0.9;
  float skin = 0.035 - abs(r - 0.965);
  float inside = min(max(max(cells, skin), crack), 1.0 - r);
  float tone = crack > 0.0 ? 0.2 + crack * 40.0 : max(0.1 + skin * 18.0, min(skin * -40.0, 0.4));
  return Stroke(inside, tone, step(r, 1.0) * (0.25 + 0.7 * r * r * r));
}

// A firebird's, which unfold.
Stroke wings(vec2 p, float t) {
  const float FEATHERS = 7.0;
  vec2 q = vec2(abs(p.x) - 0.04, p.y + 0.3);
  float r = length(q);
  float lick = loopNoise(vec2(r * 6.0 - fract(uSeconds * 0.1) * 64.0, q.y * 5.0 + 9.0), 64.0) - 0.5;
  float opening = mix(0.5, 1.55, easeOut(t * 2.2));
  float share = (atan(q.x, q.y) - 1.0 + r * 0.5 + lick * 0.09 * r) / opening;
  float feather = floor(share * FEATHERS);
  float along = r / mix(1.14, 0.5, feather / FEATHERS);
  float width = 0.75 * (1.0 - along * along * along) * (1.0 - wear(t, 0.8));
  float inside = min(width - abs(fract(share * FEATHERS) - 0.5), min(share, 1.0 - share) * FEATHERS);
  inside = min(inside, (r - 0.1) * 5.0);
  return Stroke(inside, 0.1 + min(inside * 1.6, 0.5) + (0.55 - along) * 0.7 * min(inside * 6.0, 1.0), roundHalo(p) * 0.8 * (1.0 - wear(t, 0.8)));
}

// Three great drops chasing each other round.
Stroke whorl(vec2 p, float t) {
  float along = fract(atan(p.x, p.y) / TAU * 3.0);
  float head = max(along - 0.84, 0.0) / 0.15;
  float width = 0.2 * min(along / 0.84, 1.0) * (0.3 + 0.7 * min(along / 0.84, 1.0)) * (1.0 - wear(t, 0.75));
  float across = length(p) - mix(0.97, 0.68, smoothstep(0.0, 0.9, along));
  float inside = width - length(vec2(across, head * 0.2));
  float shine = 0.03 * (1.0 - head * 2.0) * along - abs(across - width * 0.45);
  return Stroke(inside, max(min(inside * 6.0, 0.5), CORE_TONE + shine * 8.0), roundHalo(p) * 1.1 * (1.0 - wear(t, 0.75)));
}

// Five sickles of air.
Stroke pinwheel(vec2 p, float t) {
  float r = length(p);
  float along = (r - 0.34) / 0.65;
  float across = fract(atan(p.x, p.y) / TAU * 5.0 + along * along * 1.1 + along * 0.6);
  float width = 2.0 * along * (1.0 - along) * (1.0 - wear(t, 0.65));
  float inside = width * 0.5 - abs(across - 0.5) - 0.005;
  return Stroke(inside, min(0.12 + inside * 5.0, across > 0.5 ? 0.9 : 0.5), roundHalo(p) * (1.0 - wear(t, 0.65)));
}

// The thunder god's ring of drums, which light one after another.
Stroke drums(vec2 p, float t, float seed) {
  const float DRUMS = 8.0;
  float weight = 1.0 - wear(t, 0.8);
  float turnLit = fract(floor(atan(p.x, p.y) / TAU * DRUMS + 0.5) / DRUMS);
  float lit = smoothstep(0.0, 0.08, t - turnLit * 0.45) * weight;
  float off = distance(slice(p, DRUMS), vec2(0.0, 0.8));
  float drum = max(0.026 * lit - abs(off - 0.14 * lit), 0.075 * lit - off);
  Stroke wire = coil(p, 1.0 - weight * 0.25, seed);
  float inside = max(drum, min(wire.inside, off - 0.15 * lit));
  return Stroke(inside, 0.12 + inside * 26.0, (roundHalo(p) * 0.7 + max(1.0 - off * 5.0, 0.0) * lit) * weight);
}

// A crescent moon drawn like a bow, with a string.
Stroke moon(vec2 p, float t) {
  float weight = easeOut(t * 4.0) * (1.0 - wear(t, 0.8));
  float limb = min(0.9 - length(p), length(p + vec2(0.0, 0.3 * weight)) - 0.91);
  float string = min(0.012 * weight - abs(p.y + 0.12 + (0.88 - abs(p.x)) * 0.75 * smoothstep(0.1, 0.7, t)), 0.88 - abs(p.x));
  float inside = max(limb, string);
  return Stroke(inside, string > 0.0 ? 1.0 : 0.1 + inside * 7.0, roundHalo(p) * weight);
}

// A ring of leaves that grows up both sides.
Stroke wreath(vec2 p, float t) {
  const float PAIRS = 9.0;
  float lap = atan(abs(p.x), -p.y) / PI;
  float weight = smoothstep(0.0, 0.15, t * 2.2 - lap) * (1.0 - wear(t, 0.8));
  float off = abs(length(p) - 0.76);
  float along = off / 0.21;
  float leaf = 1.35 * along * (1.0 - along) * weight - abs(fract(lap * PAIRS - along * 0.8) - 0.5);
  float inside = max(leaf * 0.2, 0.014 * weight - off);
  return Stroke(inside, 0.12 + inside * 13.0, roundHalo(p) * 0.9 * (1.0 - wear(t, 0.8)));
}
