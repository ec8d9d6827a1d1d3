import { smoothstep } from '../../core/maths.ts';
import { type Character, heroOf, type WorldState } from '../../sim/state.ts';
import { AURA_POINTS, paintAuras } from './auras.ts';
import { Gauge, TRACK } from './gauge.ts';
import { ink } from './inks.ts';
import type { Painter } from './quads.ts';
import type { Screen } from './screen.ts';

const HEAD_SHARE = 1.08;
const BAR_POINTS = { width: 36, height: 4 };
const COMPANION_AURA_SCALE = 0.8;
const FADE_METRES = { from: 24, to: 32 };
const FAILING_SHARE = 0.3;

const HEALTH = ink('#7fe04a', { outline: 0, gloss: 0.3 });
const FAILING_HEALTH = ink('#ffc21e', { outline: 0, gloss: 0.3 });

/** Paints the party's auras in battle, and the health of wounded companions. The played fighter's health is in the HUD. */
export class FighterPlates {
  private readonly gauge: Gauge;
  /** Out of battle, every swim and shower would put a badge on each head. */
  private showsAuras = false;

  constructor(
    private readonly quads: Painter,
    private readonly screen: Screen,
  ) {
    this.gauge = Object.assign(new Gauge(quads), BAR_POINTS);
  }

  paint(state: WorldState, seconds: number): void {
    const { characters, heroId } = state;
    this.showsAuras = heroOf(state).battleTicksLeft > 0;
    for (let i = 0; i < characters.length; i++) {
      const fighter = characters[i];
      if (fighter.membership === 'member' && fighter.health.life === 'alive')
        this.paintOne(fighter, fighter.id === heroId, seconds);
    }
  }

  private paintOne(fighter: Character, isPlayed: boolean, seconds: number): void {
    const { quads, screen, gauge } = this;
    const head = screen.locateActor(fighter, HEAD_SHARE);
    if (!screen.shows(head) || head.depthMetres > FADE_METRES.to) return;
    quads.opacity = smoothstep(FADE_METRES.to, FADE_METRES.from, head.depthMetres);
    const share = fighter.health.hp / fighter.stats.values.maxHp;
    const showsHealth = !isPlayed && share < 1;
    const scale = isPlayed ? 1 : COMPANION_AURA_SCALE;
    const lift = (AURA_POINTS * scale) / 2 + (showsHealth ? BAR_POINTS.height * 2.2 : 0);
    if (this.showsAuras) paintAuras(quads, fighter, head.x, head.y - lift, scale, seconds);
    if (!showsHealth) return;
    gauge.x = head.x;
    gauge.y = head.y - BAR_POINTS.height;
    gauge.fill(TRACK, 1);
    gauge.fill(share < FAILING_SHARE ? FAILING_HEALTH : HEALTH, share);
  }
}
