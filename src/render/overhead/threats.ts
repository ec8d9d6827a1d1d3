import { Color } from 'three';
import { ACTIVE_PHASE } from '../../content/moves.ts';
import { lerp, smoothstep, TAU } from '../../core/maths.ts';
import { fractional, isWithin } from '../../core/unboxed.ts';
import { flatDistance } from '../../core/vector.ts';
import { fightOf, isUnderWay } from '../../sim/bosses/state.ts';
import { heroOf, type Monster, type WorldState } from '../../sim/state.ts';
import { isMenacing } from '../actors/menace.ts';
import type { Icon } from './icons.ts';
import { ink } from './inks.ts';
import { createBox, type Painter } from './quads.ts';
import type { Screen } from './screen.ts';

/** Attackers in one direction share a marker. */
const SECTORS = 12;
/** In a larger fight than this, those who only wait their turn get no marker: they would ring the screen. */
const SMALL_PACK = 6;
/** The markers run round an ellipse, which keeps them clear of the HUD. */
const INSET = { xShare: 0.24, yPoints: 68 };
/** A marker fades in as its monster's middle passes through this band inside the screen's edge. */
const EDGE_POINTS = 14;
const BADGE_POINTS = { stalking: 19, striking: 28 };
/** Shares of the badge: its emblem, its arrow, how far out that stands, and the ring as a wind-up begins. */
const SHARES = { emblem: 0.72, arrow: 0.95, arrowOffset: 0.92, ring: 2.3 };
/** The urgency of a monster that waits its turn, one that closes in, and one that has begun its wind-up. */
const URGENCY = { waiting: 0.1, closing: 0.3, windingUp: 0.6 };

interface Kind {
  emblem: Icon;
  fadeMetres: { from: number; to: number };
  /** Times the usual size. A larger marker takes its sector from a smaller one of the same urgency. */
  size: number;
}

const KINDS = {
  brawler: { emblem: 'claws', fadeMetres: { from: 14, to: 22 }, size: 1 },
  shooter: { emblem: 'bow', fadeMetres: { from: 28, to: 36 }, size: 1.1 },
  boss: { emblem: 'skull', fadeMetres: { from: 110, to: 120 }, size: 1.45 },
} satisfies Record<string, Kind>;

const PALE = new Color('#fff3e0');
const STALKING = {
  disc: ink('#241a30', { gloss: 0.1, outline: 1.5, edge: new Color('#ffb347') }),
  emblem: ink('#ffc878', { gloss: 0.2, outline: 0 }),
  arrow: ink('#ffb347', { gloss: 0.2, outline: 0.1 }),
};
const STRIKING = {
  disc: ink('#e81828', { gloss: 0.15, outline: 2, edge: PALE }),
  emblem: ink('#ffffff', { gloss: 0, outline: 0 }),
  arrow: ink('#ff2a2a', { gloss: 0.15, outline: 0.1, edge: PALE }),
};
const RING_INK = ink('#ff3a2a', { gloss: 0, outline: 0 });

/** 0 for a monster that is no danger to the hero, rising to 1 as its blow comes. */
function urgencyOf({ state, hasTurn, action, animation, rules }: Monster): number {
  if (isMenacing(action.move) && action.stage !== 'recovery')
    return lerp(URGENCY.windingUp, 1, Math.min(animation.phase / ACTIVE_PHASE.from, 1));
  if (rules.boss || state === 'attack') return URGENCY.closing;
  if (state !== 'chase') return 0;
  return hasTurn ? URGENCY.closing : URGENCY.waiting;
}

function kindOf({ rules, action }: Monster): Kind {
  if (rules.boss) return KINDS.boss;
  return rules.traits.aloof || action.move?.projectile ? KINDS.shooter : KINDS.brawler;
}

/** Markers round the screen that point at attackers who are out of view, and say what they are and when they will strike. */
export class Threats {
  private readonly markers = Array.from({ length: SECTORS }, () =>
    fractional({
      urgency: 0,
      bearing: 0,
      opacity: 0,
      kind: KINDS.brawler as Kind,
    }),
  );
  private readonly disc = createBox();

  constructor(
    private readonly quads: Pick<Painter, 'opacity' | 'icon' | 'bar'>,
    private readonly screen: Screen,
  ) {}

  paint(state: WorldState): void {
    for (let i = 0; i < SECTORS; i++) this.markers[i].urgency = 0;
    const { monsters, heroId } = state;
    let foes = 0;
    for (let i = 0; i < monsters.length; i++) if (monsters[i].targetId === heroId) foes++;
    for (let i = 0; i < monsters.length; i++) {
      const { id, rules, targetId, hasTurn, action } = monsters[i];
      const fight = rules.boss && fightOf(state, id);
      const threatens = fight
        ? isUnderWay(fight)
        : targetId === heroId && (hasTurn || action.move || foes <= SMALL_PACK);
      if (threatens) this.consider(monsters[i], state);
    }
    for (let i = 0; i < SECTORS; i++) if (this.markers[i].urgency > 0) this.paintMarker(this.markers[i]);
  }

  private consider(monster: Monster, state: WorldState): void {
    const hero = heroOf(state).position;
    const kind = kindOf(monster);
    if (!isWithin(monster.position, hero, kind.fadeMetres.to)) return;
    const urgency = urgencyOf(monster);
    if (urgency === 0) return;
    const hiddenShare = this.hiddenShare(monster);
    if (hiddenShare === 0) return;
    const opacity =
      hiddenShare * smoothstep(kind.fadeMetres.to, kind.fadeMetres.from, flatDistance(monster.position, hero));

    // Seen from above, with the camera's right to the right: its first column is level.
    const right = this.screen.camera.matrixWorld.elements;
    const x = monster.position.x - hero.x;
    const z = monster.position.z - hero.z;
    const bearing = Math.atan2(x * right[0] + z * right[2], x * right[2] - z * right[0]);
    const marker = this.markers[(Math.round((bearing / TAU) * SECTORS) + SECTORS) % SECTORS];
    if (urgency * kind.size <= marker.urgency * marker.kind.size) return;
    marker.urgency = urgency;
    marker.bearing = bearing;
    marker.opacity = opacity;
    marker.kind = kind;
  }

  /** A boss counts as seen while its flank is. */
  private hiddenShare(monster: Monster): number {
    const { screen } = this;
    const middle = screen.locateActor(monster, 0.5);
    const flank = monster.rules.boss ? monster.rules.radiusMetres * middle.pointsPerMetre * 0.5 : 0;
    if (!screen.shows(middle, flank)) return 1;
    const inset = Math.min(middle.x, middle.y, screen.size.x - middle.x, screen.size.y - middle.y);
    const looming = monster.rules.boss ? 0 : screen.loomingShare(middle, monster);
    return Math.max(smoothstep(EDGE_POINTS, 0, inset + flank), looming);
  }

  /** A ring closes on the badge through the wind-up, and meets it as the blow comes. */
  private paintMarker({ urgency, bearing, opacity, kind }: Threats['markers'][number]): void {
    const { quads, disc } = this;
    const { size } = this.screen;
    const striking = urgency >= URGENCY.windingUp;
    const inks = striking ? STRIKING : STALKING;
    const points = lerp(BADGE_POINTS.stalking, BADGE_POINTS.striking, urgency) * kind.size;
    const right = Math.sin(bearing);
    const up = Math.cos(bearing);
    const x = size.x / 2 + right * size.x * (0.5 - INSET.xShare);
    const y = size.y / 2 - up * (size.y / 2 - INSET.yPoints);
    const offset = points * SHARES.arrowOffset;
    if (striking) {
      const wound = (urgency - URGENCY.windingUp) / (1 - URGENCY.windingUp);
      quads.opacity = opacity * Math.min(0.3 + wound * 2, 1);
      quads.icon('ring', RING_INK, x, y, points * lerp(SHARES.ring, 1.2, wound));
    }
    quads.opacity = opacity * Math.min(0.8 + urgency, 1);
    quads.icon('chevron', inks.arrow, x + right * offset, y - up * offset, points * SHARES.arrow, bearing);
    disc.x = x;
    disc.y = y;
    disc.width = disc.height = points;
    quads.bar(inks.disc, disc);
    quads.icon(kind.emblem, inks.emblem, x, y, points * SHARES.emblem);
  }
}
