varying vec2 vPoint;
flat varying vec4 vLook;
flat varying vec4 vState;

const float BORDER_METRES = 0.07;
const float FADE_SECONDS = 0.3;

// A figure is a stroke that may be thinly laid.
struct Wash {
  Stroke stroke;
  float opacity;
};

// A bordered area that fills from its source. The blow comes when the fill reaches the border.
Wash warning(float inside, float along, float t) {
  float front = t - along;
  float border = crisp(BORDER_METRES - inside);
  float filled = crisp(front);
  float frontLine = filled * crisp(0.05 - front * vState.z);
  float waiting = 0.24 + 0.36 * smoothstep(0.45, 0.0, inside);
  float opacity = max(max(border, frontLine * 0.9), mix(waiting, 0.55 + 0.2 * smoothstep(0.4, 0.0, front), filled));
  float tone = max(0.4, max(frontLine, crisp(BORDER_METRES * mix(0.35, 1.0, step(0.8, t)) - inside)));
  return Wash(Stroke(inside, tone, 0.0), opacity);
}

Wash fan(vec2 p, float t, float reach, float halfAngle) {
  float r = length(p);
  float beyond = atan(abs(p.x), p.y) - halfAngle;
  float sides = halfAngle < PI - 0.01 ? -sin(clamp(beyond, -PI / 2.0, PI / 2.0)) * r : reach;
  return warning(min(reach - r, sides), r / reach, t);
}

Wash lane(vec2 p, float t, float reach, float halfWidth) {
  float tip = (reach - p.y) * 0.4 - abs(p.x);
  return warning(min(halfWidth - abs(p.x), tip), p.y / reach, t);
}

// The border of something that lingers: a line, a ring of dashes turning inside it and a thin wash.
Wash boundary(vec2 p, float age, float reach) {
  float inside = reach - length(p);
  float dash = fract(atan(p.x, p.y) / TAU * floor(reach * 5.0) + age * 0.6);
  float lines = max(0.035 - abs(inside - 0.04), 0.2 * dash * (1.0 - dash) - abs(inside - 0.24));
  float line = crisp(lines);
  return Wash(Stroke(inside, mix(0.1, 0.5, line), 0.0), mix(0.1 + 0.3 * smoothstep(reach * 0.4, 0.0, inside), 0.95, line));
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

// Cracks that glow, then cool to the rim's colour.
Wash cracks(vec2 p, float t, float reach, float seed) {
  const float CRACKS = 9.0;
  float r = length(p) / reach;
  float around = (atan(p.x, p.y) / TAU + 0.5) * CRACKS;
  float crack = floor(around);
  float kink = abs(fract(r * 3.0 + hash(crack + seed)) - 0.5) - 0.25;
  float aside = abs(around - crack - 0.5 + kink * 0.7) * r * (TAU / CRACKS);
  float inside = 0.06 * (1.0 - r / mix(0.55, 1.0, hash(crack + seed + 4.0))) * (1.0 - t * t) - aside;
  return Wash(Stroke(inside, inside * 40.0 * max(1.0 - t * 1.8, 0.0), 0.0), 0.9);
}

Wash drawFigure(int figure) {
  float t = vState.x, age = vState.y, reach = vState.z;
  if (figure == FIGURE_FAN) return fan(vPoint, t, reach, vLook.z);
  if (figure == FIGURE_LANE) return lane(vPoint, t, reach, vLook.z);
  if (figure == FIGURE_SIGIL) return sigil(vPoint, t, reach);
  if (figure == FIGURE_CRACKS) return cracks(vPoint, t, reach, vLook.w);
  Wash wash = boundary(vPoint, age, reach * easeOut(0.3 + age / FADE_SECONDS));
  wash.opacity *= min((age / max(t, 1e-5) - age) / FADE_SECONDS, 1.0);
  return wash;
}

void main() {
  Wash wash = drawFigure(int(vLook.x));
  gl_FragColor = paint(wash.stroke, int(vLook.y), wash.opacity * vState.w);
}
