import { Color } from 'three';
import { ACTIVE_PHASE } from '../../content/moves.ts';
import { lerp, smoothstep, TAU } from '../../core/maths.ts';
import { flatDistance } from '../../core/vector.ts';
import { heroOf, type Monster, type WorldState } from '../../sim/state.ts';
import { ink } from './inks.ts';
import type { Quads } from './quads.ts';
import type { Screen } from './screen.ts';

/** Attackers in one direction share an arrow. */
const SECTORS = 12;
/** In a larger fight than this, those who only wait their turn get no arrow: they would ring the screen. */
const SMALL_PACK = 6;
const FADE_METRES = { from: 14, to: 22 };
/** The arrows run round an ellipse, which keeps them out of the HUD's corners. */
const INSET = { xShare: 0.2, yPoints: 44 };
/** An arrow fades in as its monster's middle passes through this band inside the screen's edge. */
const EDGE_POINTS = 14;
const ARROW_POINTS = { stalking: 22, striking: 38 };
const PULSES_PER_SECOND = 5;
/** The urgency of a monster that waits its turn, one that closes in, and one that has begun its wind-up. */
const URGENCY = { waiting: 0.1, closing: 0.3, windingUp: 0.6 };

const STALKING_INK = ink('#ffb347', { gloss: 0.2, outline: 0.09 });
const STRIKING_INK = ink('#ff2a2a', { gloss: 0.15, outline: 0.09, edge: new Color('#fff3e0') });

/** 0 for a monster that is no danger to the hero, rising to 1 as its blow comes. */
function urgencyOf(monster: Monster): number {
  if (monster.state === 'chase') return monster.hasTurn ? URGENCY.closing : URGENCY.waiting;
  if (monster.state !== 'attack') return 0;
  if (monster.action.stage === 'recovery') return URGENCY.closing;
  return lerp(URGENCY.windingUp, 1, Math.min(monster.animation.phase / ACTIVE_PHASE.from, 1));
}

/** Arrows round the screen that point at attackers who are out of view. */
export class Threats {
  private readonly arrows = Array.from({ length: SECTORS }, () => ({ urgency: 0, bearing: 0, opacity: 0 }));

  constructor(
    private readonly quads: Pick<Quads, 'opacity' | 'icon'>,
    private readonly screen: Screen,
  ) {}

  paint(state: WorldState, seconds: number): void {
    for (let i = 0; i < SECTORS; i++) this.arrows[i].urgency = 0;
    const { monsters, heroId } = state;
    let foes = 0;
    for (let i = 0; i < monsters.length; i++) if (monsters[i].targetId === heroId) foes++;
    for (let i = 0; i < monsters.length; i++) {
      const { targetId, hasTurn, action } = monsters[i];
      if (targetId === heroId && (hasTurn || action.move || foes <= SMALL_PACK)) this.consider(monsters[i], state);
    }
    for (let i = 0; i < SECTORS; i++) if (this.arrows[i].urgency > 0) this.paintArrow(this.arrows[i], seconds);
  }

  private consider(monster: Monster, state: WorldState): void {
    const urgency = urgencyOf(monster);
    if (urgency === 0) return;
    const hero = heroOf(state).position;
    const nearness = smoothstep(FADE_METRES.to, FADE_METRES.from, flatDistance(monster.position, hero));
    if (nearness === 0) return;
    const hidden = this.hiddenShare(monster);
    if (hidden === 0) return;

    // Seen from above, with the camera's right to the right: its first column is level.
    const right = this.screen.camera.matrixWorld.elements;
    const x = monster.position.x - hero.x;
    const z = monster.position.z - hero.z;
    const bearing = Math.atan2(x * right[0] + z * right[2], x * right[2] - z * right[0]);
    const arrow = this.arrows[(Math.round((bearing / TAU) * SECTORS) + SECTORS) % SECTORS];
    if (urgency <= arrow.urgency) return;
    arrow.urgency = urgency;
    arrow.bearing = bearing;
    arrow.opacity = nearness * hidden;
  }

  private hiddenShare(monster: Monster): number {
    const { screen } = this;
    const middle = screen.locateActor(monster, 0.5);
    if (!screen.shows(middle)) return 1;
    const inset = Math.min(middle.x, middle.y, screen.size.x - middle.x, screen.size.y - middle.y);
    return smoothstep(EDGE_POINTS, 0, inset);
  }

  private paintArrow({ urgency, bearing, opacity }: Threats['arrows'][number], seconds: number): void {
    const { size } = this.screen;
    const striking = urgency >= URGENCY.windingUp;
    const pulse = striking ? 1 + 0.1 * Math.sin(seconds * PULSES_PER_SECOND * TAU) : 1;
    const points = lerp(ARROW_POINTS.stalking, ARROW_POINTS.striking, urgency) * pulse;
    const x = size.x / 2 + Math.sin(bearing) * size.x * (0.5 - INSET.xShare);
    const y = size.y / 2 - Math.cos(bearing) * (size.y / 2 - INSET.yPoints);
    this.quads.opacity = opacity * Math.min(0.65 + urgency, 1);
    this.quads.icon('chevron', striking ? STRIKING_INK : STALKING_INK, x, y, points, bearing);
  }
}
