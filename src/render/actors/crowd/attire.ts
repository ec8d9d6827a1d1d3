import { Color, Vector4 } from 'three';
import { ELEMENT_COLOURS } from '../../../content/elements.ts';
import { TAU } from '../../../core/maths.ts';
import { fightOf, phaseOf } from '../../../sim/bosses/state.ts';
import type { Monster, WorldState } from '../../../sim/state.ts';
import type { Frame } from '../../view.ts';
import { PIECE_BITS } from '../model-format.ts';
import type { Instance } from './instance.ts';

const TINT_SECONDS = 0.35;
/** The light round a figure's edges: its strength, and how much and how often it pulses. */
const HALOS = {
  elite: { strength: 0.5, pulse: 0.15, perSecond: 0.7 },
  barrier: { strength: 0.3, pulse: 0.1, perSecond: 1.2 },
  enraged: { strength: 0.3, pulse: 0.4, perSecond: 2.2 },
} as const;
const ELITE_GOLD = '#ffd040';
const RAGE_CRIMSON = '#d0186c';

const colours = new Map<string, Color>();

function colourOf(style: string): Color {
  if (!colours.has(style)) colours.set(style, new Color(style));
  return colours.get(style) as Color;
}

/** What one monster's traits look like: its tint, the pieces that show, its halo and its burning shield. */
export class Attire {
  private readonly tint = new Vector4(0, 0, 0, 0);
  private readonly wanted = new Vector4(0, 0, 0, 0);

  /** A change of tint eases in, unless the monster has only just come into sight. */
  dress(out: Instance, monster: Monster, state: WorldState, frame: Frame, wasShown: boolean): void {
    const style = tintOf(monster, state);
    if (style) {
      const { r, g, b } = colourOf(style);
      this.wanted.set(r, g, b, 1);
    } else this.wanted.w = 0;
    out.tint = this.tint.lerp(this.wanted, wasShown ? Math.min(frame.deltaSeconds / TINT_SECONDS, 1) : 1);
    out.pieces = piecesOf(monster);
    out.burnt = monster.shield === 'burning' ? 1 - monster.shieldTicksLeft / burnTicksOf(monster) : 0;
    lightHalo(out.halo, monster, frame);
  }
}

function burnTicksOf({ rules }: Monster): number {
  return rules.traits.shield?.burnTicks || 1;
}

/** A boss's phase comes first, and then an element that it has taken since it was born. */
function tintOf({ id, rules, element }: Monster, state: WorldState): string | undefined {
  const fight = rules.boss && fightOf(state, id);
  const elemental = element ? ELEMENT_COLOURS[element] : undefined;
  const taken = element !== (rules.element ?? null) ? elemental : undefined;
  return (fight && phaseOf(fight).tint) ?? taken ?? rules.tint ?? elemental;
}

function piecesOf({ element, elite, shield, barrier }: Monster): number {
  return (
    PIECE_BITS.body |
    (element ? PIECE_BITS[element] : 0) |
    (elite ? PIECE_BITS.elite : 0) |
    (shield !== 'none' && shield !== 'gone' ? PIECE_BITS.shield : 0) |
    (barrier.element ? PIECE_BITS.barrier : 0)
  );
}

function lightHalo(halo: Color, { barrier, enraged, elite, state }: Monster, frame: Frame): void {
  if (state === 'dead' || !(barrier.element || enraged || elite)) {
    halo.setScalar(0);
    return;
  }
  const { strength, pulse, perSecond } = barrier.element ? HALOS.barrier : enraged ? HALOS.enraged : HALOS.elite;
  const style = barrier.element ? ELEMENT_COLOURS[barrier.element] : enraged ? RAGE_CRIMSON : ELITE_GOLD;
  halo.copy(colourOf(style)).multiplyScalar(strength * (1 + pulse * Math.sin(frame.seconds * perSecond * TAU)));
}
