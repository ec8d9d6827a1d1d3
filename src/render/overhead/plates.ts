import { Color } from 'three';
import { TAU } from '../../core/maths.ts';
import { AURA_POINTS, countAuras, paintAuras } from './auras.ts';
import { Gauge, TRACK } from './gauge.ts';
import { ELEMENT_EMBLEMS, ink } from './inks.ts';
import { BAR_POINTS, barsRoom, type Plate, showsHealth, TIER_POINTS } from './plate-board.ts';
import { createLine, type Ink, type Painter } from './quads.ts';
import { levelLabel } from './words.ts';

const ELITE_WIDTH_POINTS = 64;
const LEVEL_POINTS = 10.5;
const BADGE_POINTS = 14;
const GAP_POINTS = 4;
const SHIELD_BAR_POINTS = 2.5;
const EXPOSED_BEATS_PER_SECOND = 3;

const TARGET_TRACK = { ...TRACK, outline: 2.2, edge: new Color('#ffe9a8'), fill: TRACK.edge };
const INKS = {
  trail: ink('#ffe9b0', { outline: 0, gloss: 0 }),
  health: ink('#f5332e', { outline: 0, gloss: 0.3 }),
  /** No damage gets through a barrier. */
  wardedHealth: ink('#a8a4bc', { outline: 0, gloss: 0.3 }),
  exposedHealth: ink('#ffb01e', { outline: 0, gloss: 0.5 }),
  level: ink('#ffffff', { outline: 0.14, gloss: 0 }),
  elite: ink('#ffc83e', { outline: 0.14, gloss: 0.5 }),
  exposed: ink('#ffb01e', { outline: 0.12 }),
};
const SHIELD_INKS = {
  raised: { icon: ink('#e8c088', { outline: 0.12 }), bar: ink('#e8c088', { outline: 0, gloss: 0 }) },
  lowered: { icon: ink('#8c88a0', { outline: 0.12 }), bar: ink('#a8a4bc', { outline: 0, gloss: 0 }) },
  burning: { icon: ink('#ff7a1e', { outline: 0.12 }), bar: ink('#ff9a28', { outline: 0, gloss: 0 }) },
};

/** Paints monsters' plates: health with the level on its left, a shield's gauge below, a barrier's and the auras above. */
export class Plates {
  private readonly gauge: Gauge;
  private readonly line = createLine('end');

  constructor(private readonly quads: Painter) {
    this.gauge = new Gauge(quads);
  }

  paint(plate: Plate, isTarget: boolean, seconds: number): void {
    const { quads, gauge } = this;
    const { monster, x, y, scale } = plate;
    quads.opacity = plate.opacity;
    if (countAuras(monster) > 0)
      paintAuras(quads, monster, x, y - (barsRoom(monster) + AURA_POINTS / 2) * scale, scale, seconds);
    if (!showsHealth(monster)) return;
    gauge.x = x;
    gauge.width = (monster.elite ? ELITE_WIDTH_POINTS : BAR_POINTS.width) * scale;
    this.paintHealth(plate, isTarget);
    this.paintLevel(plate);
    this.paintBarrier(plate);
    this.paintShield(plate);
    if (monster.exposedTicksLeft === 0) return;
    const size = BADGE_POINTS * scale * (1.1 + 0.12 * Math.sin(seconds * EXPOSED_BEATS_PER_SECOND * TAU));
    quads.icon('exposed', INKS.exposed, this.badgeX(plate), y, size);
  }

  private paintHealth({ monster, y, scale, health, trail }: Plate, isTarget: boolean): void {
    const { gauge } = this;
    gauge.y = y;
    gauge.height = BAR_POINTS.height * scale;
    if (isTarget) gauge.fill(TARGET_TRACK, 1);
    gauge.fill(TRACK, 1);
    if (trail > health) gauge.fill(INKS.trail, trail);
    gauge.fill(healthInk(monster), health);
  }

  private paintLevel({ monster, x, y, scale }: Plate): void {
    const { quads, line } = this;
    const label = levelLabel(monster.level);
    line.x = x - this.gauge.width / 2 - GAP_POINTS * scale;
    line.y = y;
    line.size = LEVEL_POINTS * scale;
    quads.text(label, monster.elite ? INKS.elite : INKS.level, line);
    if (!monster.elite) return;
    const middle = line.x - (quads.measure(label) * line.size) / 2;
    quads.icon('crown', INKS.elite, middle, y - 11 * scale, BADGE_POINTS * scale);
  }

  /** A segment for each reaction that it will take to break. */
  private paintBarrier({ monster: { barrier }, y, scale }: Plate): void {
    if (!barrier.element) return;
    this.gauge.y = y - TIER_POINTS * scale;
    this.gauge.fill(TRACK, 1);
    this.gauge.segments(ELEMENT_EMBLEMS[barrier.element], barrier.strength, barrier.fullStrength);
  }

  /** The gauge drains as a shield burns, and fills while a lowered one is on its way back up. */
  private paintShield(plate: Plate): void {
    const { gauge } = this;
    const { monster, y, scale } = plate;
    const { shield, shieldTicksLeft } = monster;
    const rules = monster.rules.traits.shield;
    if (!rules || shield === 'none' || shield === 'gone') return;
    const inks = SHIELD_INKS[shield];
    gauge.y = y + (BAR_POINTS.height + 1.5) * scale;
    gauge.height = SHIELD_BAR_POINTS * scale;
    gauge.fill(TRACK, 1);
    gauge.fill(
      inks.bar,
      shield === 'burning' ? shieldTicksLeft / rules.burnTicks : 1 - shieldTicksLeft / rules.loweredTicks,
    );
    if (monster.exposedTicksLeft === 0)
      this.quads.icon('shield', inks.icon, this.badgeX(plate), y + 2 * scale, BADGE_POINTS * scale);
  }

  private badgeX({ x, scale }: Plate): number {
    return x + this.gauge.width / 2 + (GAP_POINTS / 2 + BADGE_POINTS / 2) * scale;
  }
}

function healthInk({ barrier, exposedTicksLeft }: Plate['monster']): Ink {
  if (barrier.element) return INKS.wardedHealth;
  return exposedTicksLeft > 0 ? INKS.exposedHealth : INKS.health;
}
