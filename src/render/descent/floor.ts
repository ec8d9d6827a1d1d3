import { Color } from 'three';
import { radians, smoothstep } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import type { DescentState } from '../../sim/descent/state.ts';
import type { Prop } from '../../sim/props/state.ts';
import type { WorldState } from '../../sim/state.ts';
import type { Batch } from '../actors/crowd/batch.ts';
import { rowOf } from '../actors/crowd/fixtures.ts';
import type { Frame } from '../view.ts';
import type { Placer } from './placer.ts';

export const FLOOR_MODELS = { wall: 'descent-wall', food: 'descent-food' };

const EMBER = new Color('#ff8424');
const JOLT = { seconds: 0.3, perSecond: 38, stretch: 0.05, flash: 0.35 };
/** The wall's model shows its damage by its clip `crack`, and by expressions from 0 to the worst. */
const CRACK_SECONDS = 0.4;
const WORST_CRACKS = 3;
const SWALLOW_SECONDS = 0.25;
const BOARD_STAIR_SCALE = 0.8;
const FOOD_SCALE = 1.2;

export function showStair(placer: Placer, batch: Batch, { stair, stage }: DescentState, { seconds }: Frame): void {
  const openSeconds = stair.openedTick === null ? -1 : Math.max(seconds - stair.openedTick * TICK_SECONDS, 0);
  placer
    .at(batch, stair.position, stage === 'floor' ? radians(45) : 0, stage === 'board' ? BOARD_STAIR_SCALE : 1)
    .tint(EMBER, smoothstep(0, 1, openSeconds));
  placer.instance.row = rowOf(batch.reels, seconds, openSeconds);
  placer.show();
}

/** A floor's walls and food. */
export class FloorFigures {
  constructor(
    private readonly placer: Placer,
    private readonly batches: Record<keyof typeof FLOOR_MODELS, Batch>,
  ) {}

  show({ props, descent: { foods } }: WorldState, { seconds }: Frame): void {
    for (let i = 0; i < props.all.length; i++) this.showWall(props.all[i], seconds);
    for (let i = 0; i < foods.length; i++) {
      const { kind, position, eatenTick } = foods[i];
      const left = eatenTick === null ? 1 : smoothstep(SWALLOW_SECONDS, 0, seconds - eatenTick * TICK_SECONDS);
      this.placer
        .at(this.batches.food, position, i, FOOD_SCALE * left)
        .play(kind, seconds + i, true)
        .show();
    }
  }

  private showWall({ position, rules, phase, phaseTick, blowsTaken, struckTick }: Prop, seconds: number): void {
    const { placer } = this;
    const { instance } = placer;
    const lastCrack = (rules.traits.breakable?.blows ?? 1) - 1;
    placer.at(this.batches.wall, position, radians(rules.yawDegrees));
    if (phase === 'gone') {
      placer.play('fall', seconds - phaseTick * TICK_SECONDS).show(false);
      return;
    }
    const sinceBlow = seconds - struckTick * TICK_SECONDS;
    const jolt = smoothstep(JOLT.seconds, 0, sinceBlow);
    const damage = blowsTaken / Math.max(lastCrack, 1);
    instance.expression = Math.round(damage * WORST_CRACKS);
    instance.stretch = -JOLT.stretch * jolt * Math.cos(sinceBlow * JOLT.perSecond);
    instance.flash = JOLT.flash * jolt ** 3;
    placer.play('crack', damage * CRACK_SECONDS).show();
  }
}
