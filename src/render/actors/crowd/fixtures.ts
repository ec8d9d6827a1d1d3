import type { LevelObject } from '../../../content/level.ts';
import { TAU } from '../../../core/maths.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { copyVec } from '../../../core/vector.ts';
import type { GameView } from '../../../sim/game-view.ts';
import type { Fixture, WorldState } from '../../../sim/state.ts';
import type { Frame } from '../../view.ts';
import type { Batch } from './batch.ts';
import { Footing } from './footing.ts';
import { Instance } from './instance.ts';
import type { Lookout } from './lookout.ts';
import { REST_ROW, rowAt } from './reels.ts';

/** The clips that each kind of fixture needs, and whether it tilts with the ground. Its model has the kind's name. */
export const FIXTURE_KINDS: Record<LevelObject['kind'], { clips: readonly string[]; tilt: number }> = {
  chest: { clips: ['open'], tilt: 1 },
  sign: { clips: [], tilt: 0 },
  waystone: { clips: [], tilt: 0 },
  viewpoint: { clips: [], tilt: 0 },
  herb: { clips: [], tilt: 1 },
  ore: { clips: [], tilt: 1 },
};

/** The fixture that the interact button would use brightens and dims. */
const BECKON = { flash: 0.012, perSecond: 0.9 };

/** Poses the chests and signs that can be seen, and adds them to their batches. */
export class Fixtures {
  private readonly instance = new Instance();
  private readonly footings: Footing[];

  /** `batches` is by model. */
  constructor(
    private readonly batches: ReadonlyMap<string, Batch>,
    private readonly lookout: Lookout,
    { state, level }: GameView,
  ) {
    this.footings = state.fixtures.map(({ position }) => new Footing().plant(level.heightfield, position));
  }

  show({ fixtures, promptIndex }: WorldState, frame: Frame): void {
    for (let i = 0; i < fixtures.length; i++) {
      this.instance.footing = this.footings[i];
      this.showOne(fixtures[i], i === promptIndex, frame);
    }
  }

  private showOne({ rules, position, yaw, openedTick }: Fixture, beckons: boolean, { seconds }: Frame): void {
    const { instance, lookout } = this;
    const batch = this.batches.get(rules.kind) as Batch;
    copyVec(instance.position, position);
    if (!lookout.spots(batch, instance)) return;
    const open = batch.reels.byClip.get('open');
    instance.yaw = yaw;
    instance.tilt = FIXTURE_KINDS[rules.kind].tilt;
    instance.opacity = 1;
    instance.flash = beckons ? BECKON.flash * (1 + Math.sin(seconds * BECKON.perSecond * TAU)) : 0;
    instance.row =
      open && openedTick !== null ? rowAt(open, (seconds - openedTick * TICK_SECONDS) / open.seconds) : REST_ROW;
    lookout.show(batch, instance);
  }
}
