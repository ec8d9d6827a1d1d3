import { smoothstep } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { copyVec, lerpVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { GameView } from '../../sim/game-view.ts';
import { type Character, heroOf } from '../../sim/state.ts';
import { FEET, MIDDLE, pointOn } from './bodies.ts';
import { TAIL } from './looks/missiles.ts';
import { ENERGY_FULL, MOTE } from './looks/party.ts';
import type { Painter } from './paint/painter.ts';

const MOST_MOTES = 8;
/** Hits closer together than this share a mote. */
const GAP_TICKS = 5;
const FLIGHT = { seconds: 0.65, archMetres: 1.1, swerveMetres: 1.2 };
const TAIL_SHARE = 0.09;
const TAIL_METRES = 0.05;

const chest = vec3();

interface Mote {
  origin: Vec3;
  tick: number;
}

const isFull = ({ energy, rules }: Character): boolean => energy >= rules.burst.energy.max;

/** The played fighter's energy: motes that fly to her from her hits, and a ring round her once it is full. */
export class Energy {
  private readonly motes: Mote[] = Array.from({ length: MOST_MOTES }, () => ({ origin: vec3(), tick: -1000 }));
  private latest = 0;

  constructor(
    private readonly game: GameView,
    private readonly painter: Painter,
  ) {}

  hear(event: GameEvent): void {
    const { state } = this.game;
    if (event.type !== 'damaged' || event.source !== state.heroId || event.target === state.heroId) return;
    const hero = heroOf(state);
    if (isFull(hero) || hero.state === 'burst' || event.tick - this.motes[this.latest].tick < GAP_TICKS) return;
    this.latest = (this.latest + 1) % MOST_MOTES;
    copyVec(this.motes[this.latest].origin, event.position);
    this.motes[this.latest].tick = event.tick;
  }

  paint(alpha: number): void {
    const hero = heroOf(this.game.state);
    if (isFull(hero) && hero.battleTicksLeft > 0 && hero.state !== 'dead') {
      const cue = this.painter.cueAt(pointOn(chest, hero, FEET, alpha), -1, hero.id);
      cue.ink = hero.element;
      this.painter.hold(ENERGY_FULL, cue);
    }
    pointOn(chest, hero, MIDDLE, alpha);
    for (let i = 0; i < MOST_MOTES; i++) this.paintMote(this.motes[i], hero);
  }

  private paintMote(mote: Mote, hero: Character): void {
    const { painter } = this;
    const share = (painter.seconds - mote.tick * TICK_SECONDS) / FLIGHT.seconds;
    if (share <= TAIL_SHARE || share >= 1) return;
    const cue = painter.cueAt(mote.origin, 0, mote.tick);
    cue.ink = hero.element;
    alongFlight(cue.position, mote, share - TAIL_SHARE);
    alongFlight(cue.end, mote, share);
    cue.scale = TAIL_METRES;
    painter.hold(TAIL, cue);
    copyVec(cue.position, cue.end);
    cue.scale = smoothstep(1.1, 0.8, share);
    painter.hold(MOTE, cue);
  }
}

/** It springs up and aside, hangs, and darts in. */
function alongFlight(out: Vec3, { origin, tick }: Mote, share: number): void {
  const arch = Math.sin(Math.sqrt(share) * Math.PI);
  lerpVec(out, origin, chest, share * share * share);
  out.x += Math.sin(tick) * FLIGHT.swerveMetres * arch;
  out.y += FLIGHT.archMetres * arch;
  out.z += Math.cos(tick) * FLIGHT.swerveMetres * arch;
}
