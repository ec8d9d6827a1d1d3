import type { Effect } from '../../content/sounds.ts';
import { type Random, randomBetween } from '../../core/random.ts';
import type { Placing } from '../orders.ts';
import type { Patch } from './patch.ts';
import { fromSemitones } from './units.ts';
import { Channel, GIVING_WAY_SECONDS, type Voice } from './voice.ts';

/** A voice's claim has halved by this age, since its start is what matters. */
const CLAIM_HALF_SECONDS = 0.25;

export interface Playable {
  effect: Effect;
  patch: Patch;
}

function claimNow({ claim, age }: Voice): number {
  return claim / (1 + age / CLAIM_HALF_SECONDS);
}

/** A limited number of voices for effects, which go to the most important and the nearest. */
export class Cast {
  readonly channel: Channel;

  constructor(
    private readonly most: number,
    private readonly random: Random,
  ) {
    this.channel = new Channel(random);
  }

  /** Changes the placing's pitch. */
  play({ effect, patch }: Playable, placing: Placing): void {
    const claim = effect.priority * placing.gain;
    const rival = this.weakestOver(effect.most, patch) ?? this.weakestOver(this.most, null);
    if (rival && claimNow(rival) > claim) return;
    rival?.fadeOut(GIVING_WAY_SECONDS);
    placing.pitch *= fromSemitones(randomBetween(this.random, -effect.varySemitones, effect.varySemitones));
    this.channel.start(patch, placing).claim = claim;
  }

  /** The weakest of the voices of one patch, or of all, if there are already that many. */
  private weakestOver(most: number, patch: Patch | null): Voice | null {
    const { voices } = this.channel;
    let weakest: Voice | null = null;
    let count = 0;
    for (let i = 0; i < voices.length; i++) {
      const voice = voices[i];
      if (voice.isFading || (patch && voice.patch !== patch)) continue;
      count += 1;
      if (!weakest || claimNow(voice) < claimNow(weakest)) weakest = voice;
    }
    return count >= most ? weakest : null;
  }
}
