// The figures that mean danger. All have one border, dark outside and pale within, which shows on any ground.

varying vec2 vPoint;
flat varying vec4 vLook;
flat varying vec4 vState;
flat varying float vLength;

const float BORDER_METRES = 0.1;
// Far off, or seen at a slant, the border stays this many pixels wide.
const float BORDER_PIXELS = 3.2;
const float BODY_TONE = 0.4;

// A figure is a stroke that may be thinly laid.
struct Wash {
  Stroke stroke;
  float opacity;
};

// How far a point is inside a circle, or inside the lane that the mark is drawn out into.
float within(vec2 p, float reach) {
  return vLength > 0.0 ? min(reach - abs(p.x), min(p.y, vLength - p.y)) : reach - length(p);
}

// An area washed with `wash` and drawn on with pale `lines`, inside the border, which leaves most of its `breadth`.
Wash bordered(float inside, float wash, float lines, float breadth) {
  float depth = inside / min(max(fwidth(inside) * BORDER_PIXELS, BORDER_METRES), breadth * 0.35);
  float border = crisp(1.0 - depth);
  float tone = mix(mix(BODY_TONE, 1.0, lines), depth < 0.5 ? 0.0 : 1.0, border);
  return Wash(Stroke(inside, tone, 0.0), max(max(border, lines * 0.9), wash));
}

// It fills from its source, and the blow comes when the fill reaches the border. The broader, the thinner its wash.
Wash warning(float inside, float along, float t, float lines, float breadth) {
  float behind = (t - along) * vState.z;
  float filled = crisp(behind);
  float frontLine = filled * crisp(max(0.05, fwidth(behind) * 1.5) - behind);
  float thinning = mix(1.0, 0.7, smoothstep(5.0, 12.0, breadth));
  float waiting = 0.3 * thinning + 0.4 * smoothstep(0.55, 0.0, inside);
  float wash = max(waiting, filled * (0.6 * thinning + 0.2 * smoothstep(1.2, 0.0, behind)));
  return bordered(inside, wash, max(frontLine, lines), breadth);
}

Wash fan(vec2 p, float t, float reach, float halfAngle) {
  float r = length(p);
  float beyond = atan(abs(p.x), p.y) - halfAngle;
  float sides = halfAngle < PI - 0.01 ? -sin(clamp(beyond, -PI / 2.0, PI / 2.0)) * r : reach;
  return warning(min(reach - r, sides), r / reach, t, 0.0, reach);
}

// A wide one has chevrons down its middle.
Wash lane(vec2 p, float t, float reach, float halfWidth) {
  float tip = halfWidth < 0.4 ? (reach - p.y) * 0.4 - abs(p.x) : min(reach - p.y, p.y);
  float chevron = min(0.06 - abs(fract((p.y + abs(p.x)) / 1.8) - 0.5), halfWidth * 0.5 - abs(p.x));
  return warning(min(halfWidth - abs(p.x), tip), p.y / reach, t, crisp(chevron) * step(0.4, halfWidth) * 0.7, halfWidth);
}

// Where something will come down: four pointers close in on the middle.
Wash spot(vec2 p, float t, float reach) {
  vec2 q = abs(p) / reach;
  float along = max(q.x, q.y) - mix(0.55, 0.08, t);
  float pointer = min(along * 0.45 - min(q.x, q.y), 0.3 - along);
  return warning(within(p, reach), length(q), t, crisp(pointer), reach);
}

// A foe's lingering zone: teeth inside the border, and stripes.
Wash hazard(vec2 p, float age, float reach) {
  float inside = within(p, reach);
  float lap = vLength > 0.0 ? (p.y + p.x) * 1.4 : atan(p.x, p.y) / TAU * floor(reach * 7.0);
  float tooth = crisp(0.2 + 0.7 * abs(fract(lap + age * 0.4) - 0.5) - inside);
  float stripe = crisp(0.2 - abs(fract((p.x + p.y) * 0.8) - 0.5));
  return bordered(inside, max(tooth * 0.85, 0.14 + 0.2 * stripe), 0.0, reach);
}

// The band of a spreading ring, with chevrons that point the way it goes.
Wash hurdle(vec2 p, float reach, float halfWidth) {
  float across = length(p) - reach + halfWidth;
  // They double as the ring does.
  float chevrons = exp2(floor(log2(max(reach, 1.0)))) * 6.0;
  float aside = abs(fract(atan(p.x, p.y) / TAU * chevrons) - 0.5) * reach * TAU / chevrons;
  float chevron = min(0.09 - abs(across + aside - 0.15), 0.3 - aside);
  return bordered(halfWidth - abs(across), 0.8, crisp(chevron) * 0.6, halfWidth);
}
