const float FADE_SECONDS = 0.3;

// The border of a friend's zone: a line, a ring of dashes turning inside it and a thin wash.
Wash boundary(vec2 p, float age, float reach) {
  float inside = within(p, reach);
  float dash = fract(atan(p.x, p.y) / TAU * floor(reach * 5.0) + age * 0.6);
  float lines = max(0.035 - abs(inside - 0.04), 0.2 * dash * (1.0 - dash) - abs(inside - 0.24));
  float line = crisp(lines);
  return Wash(Stroke(inside, BODY_TONE, 0.0), mix(0.04 + 0.22 * smoothstep(1.0, 0.0, inside), 0.95, line));
}

// The edge of an arena: a dashed line.
Wash limit(vec2 p, float reach, float halfWidth) {
  float dash = 0.35 - abs(fract(atan(p.x, p.y) / TAU * floor(reach * 4.0)) - 0.5);
  float inside = min(halfWidth * 0.5 - abs(length(p) - reach + halfWidth), dash);
  return Wash(Stroke(inside, inside * 5.0, 0.0), 0.9);
}

// The caster's circle: five petals for the five elements, between two rings.
Wash sigil(vec2 p, float t, float reach) {
  vec2 q = turn(p / (reach * mix(0.55, 1.0, easeOut(t * 3.0))), t * 1.6);
  float r = length(q);
  float angle = abs(mod(atan(q.x, q.y), TAU / 5.0) - TAU / 10.0);
  vec2 folded = r * vec2(sin(angle), cos(angle));
  float width = 0.022 * min((1.0 - t) * 3.0, 1.0);
  float rings = max(width - abs(r - 0.96), width * 0.5 - abs(r - 0.85));
  float petals = min(width * 0.7 - abs(distance(folded, vec2(-0.3, 0.4)) - 0.52), 0.85 - r);
  float beads = width * 2.6 - distance(folded, 0.68 * vec2(sin(TAU / 10.0), cos(TAU / 10.0)));
  float inside = max(rings, max(petals, beads));
  return Wash(Stroke(inside, 0.3 + inside * 22.0, step(r, 0.96) * r * 0.5 * (1.0 - t)), 1.0);
}

// A burst's great seal: five linked circles in a band of ticks, drawn on from the middle.
Wash seal(vec2 p, float t, float age, float reach) {
  vec2 q = turn(p / reach, age * 0.7 * (1.0 - uCalm));
  float r = length(q);
  float around = atan(q.x, q.y);
  float width = 0.012 * min((1.0 - t) * 4.0, 1.0);
  float rings = max(width * 1.4 - abs(r - 0.97), width * 0.7 - min(abs(r - 0.82), abs(r - 0.25)));
  float tick = 0.045 * min((1.0 - t) * 4.0, 1.0) - abs(r - 0.895) - abs(fract(around / TAU * 30.0 - age) - 0.5) * 0.16;
  float folded = abs(mod(around, TAU / 5.0) - TAU / 10.0);
  float circle = distance(r * vec2(sin(folded), cos(folded)), vec2(0.0, 0.6)) - 0.19;
  float links = width * 0.8 - min(abs(circle), max(abs(r * cos(folded - TAU / 10.0) - 0.485), -circle));
  float inside = min(max(max(rings, tick * 0.4), links), easeOut(age * 2.5) - r);
  return Wash(Stroke(inside, 0.3 + inside * 40.0, step(r, 0.97) * (0.25 + 0.35 * r) * (1.0 - t)), 1.0);
}

// A spilt pool with drops thrown beyond it, which dries from its edge.
Wash splat(vec2 p, float t, float age, float reach, float seed) {
  const float LOBES = 11.0;
  float around = (atan(p.x, p.y) / TAU + 0.5) * LOBES;
  float r = length(p) / (reach * easeOut(0.2 + age * 7.0));
  float chance = hash(floor(around) + seed);
  float pool = 0.45 + 0.35 * loopNoise(vec2(around, seed), LOBES) - r;
  float thrown = 0.08 * chance - length(vec2(r - 0.9, (fract(around) - 0.5) * 0.5));
  float inside = max(pool, thrown) - t * t * t * (0.4 + 0.5 * loopNoise(p * 2.5 + 30.0, 64.0));
  return Wash(Stroke(inside, min(inside * 4.0, 0.5), 0.0), 0.7);
}

// Cracks that glow, then cool to the rim's colour.
Wash cracks(vec2 p, float t, float reach, float seed) {
  const float CRACKS = 9.0;
  float r = length(p) / reach;
  float around = (atan(p.x, p.y) / TAU + 0.5) * CRACKS;
  float crack = floor(around);
  float kink = abs(fract(r * 3.0 + hash(crack + seed)) - 0.5) - 0.25;
  float aside = abs(around - crack - 0.5 + kink * 0.7) * r * (TAU / CRACKS);
  float inside = 0.06 * min(2.2 / reach, 1.0) * (1.0 - r / mix(0.55, 1.0, hash(crack + seed + 4.0))) * (1.0 - t * t) - aside;
  return Wash(Stroke(inside, inside * 18.0 * max(reach, 2.2) * max(1.0 - t * 1.8, 0.0), 0.0), 0.9);
}

Wash drawFigure(int figure) {
  float t = vState.x, age = vState.y, reach = vState.z;
  if (figure == FIGURE_FAN) return fan(vPoint, t, reach, vLook.z);
  if (figure == FIGURE_LANE) return lane(vPoint, t, reach, vLook.z);
  if (figure == FIGURE_SPOT) return spot(vPoint, t, reach);
  if (figure == FIGURE_HURDLE) return hurdle(vPoint, reach, vLook.z);
  if (figure == FIGURE_LIMIT) return limit(vPoint, reach, vLook.z);
  if (figure == FIGURE_SEAL) return seal(vPoint, t, age, reach);
  if (figure == FIGURE_SPLAT) return splat(vPoint, t, age, reach, vLook.w);
  if (figure == FIGURE_SIGIL) return sigil(vPoint, t, reach);
  if (figure == FIGURE_CRACKS) return cracks(vPoint, t, reach, vLook.w);
  Wash wash;
  if (figure == FIGURE_HAZARD) wash = hazard(vPoint, age, reach);
  else wash = boundary(vPoint, age, reach * easeOut(0.3 + age / FADE_SECONDS));
  wash.opacity *= min((age / max(t, 1e-5) - age) / FADE_SECONDS, 1.0);
  return wash;
}

void main() {
  Wash wash = drawFigure(int(vLook.x));
  gl_FragColor = paint(wash.stroke, int(vLook.y), wash.opacity * vState.w);
}
