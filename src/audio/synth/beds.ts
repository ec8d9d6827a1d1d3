import type { Recipe } from '../../content/sounds.ts';
import type { Random } from '../../core/random.ts';
import { copyPlacing, createPlacing, type Placing } from '../orders.ts';
import { type Patch, patchOf } from './patch.ts';
import { BLOCK_SECONDS } from './units.ts';
import { Channel, GIVING_WAY_SECONDS, type Voice } from './voice.ts';

const EASE = BLOCK_SECONDS / 0.25;
/** Fainter than this, a bed is stopped and costs nothing. */
const FAINTEST = 0.004;

interface Bed {
  patch: Patch;
  goal: Placing;
  now: Placing;
  voice: Voice | null;
}

/** The sounds that go on and on, each easing to the level last asked for. */
export class Beds {
  readonly channel: Channel;
  private readonly beds: Bed[];

  constructor(recipes: Recipe[], random: Random) {
    this.channel = new Channel(random);
    const silent = (): Placing => ({ ...createPlacing(), gain: 0 });
    this.beds = recipes.map((recipe) => ({ patch: patchOf(recipe), goal: silent(), now: silent(), voice: null }));
  }

  set(index: number, placing: Placing): void {
    if (this.beds[index]) copyPlacing(this.beds[index].goal, placing);
  }

  render(): void {
    for (let i = 0; i < this.beds.length; i++) this.follow(this.beds[i]);
    this.channel.render();
  }

  private follow(bed: Bed): void {
    const { goal, now } = bed;
    if (goal.gain < FAINTEST && now.gain < FAINTEST) {
      bed.voice?.fadeOut(GIVING_WAY_SECONDS);
      bed.voice = null;
      return;
    }
    now.gain += (goal.gain - now.gain) * EASE;
    now.pan += (goal.pan - now.pan) * EASE;
    now.pitch += (goal.pitch - now.pitch) * EASE;
    now.remoteness += (goal.remoteness - now.remoteness) * EASE;
    bed.voice ??= this.channel.start(bed.patch, now, now.pitch, Number.POSITIVE_INFINITY);
    bed.voice.place(now);
  }
}
