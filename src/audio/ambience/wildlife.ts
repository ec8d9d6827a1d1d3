import type { EffectName } from '../../../assets/sounds/index.ts';
import type { Biome } from '../../content/landscape.ts';
import { TAU } from '../../core/maths.ts';
import { createRandom, nextRandom, randomBetween } from '../../core/random.ts';
import { setVec, vec3 } from '../../core/vector.ts';
import type { Speaker } from '../speaker.ts';

type Chorus = readonly (readonly [call: EffectName, timesAMinute: number])[];

export type Habitat = Biome | 'village' | 'coast' | 'storm' | 'belfry';

const CHORUSES: Record<Habitat, Record<'day' | 'night', Chorus>> = {
  meadow: {
    day: [
      ['lark', 5],
      ['finch', 5],
      ['tit', 3],
    ],
    night: [
      ['owl', 1.5],
      ['frog', 1],
    ],
  },
  lakeland: {
    day: [
      ['blackbird', 4],
      ['tit', 3],
      ['frog', 3],
      ['loon', 1],
    ],
    night: [
      ['frog', 16],
      ['loon', 2],
    ],
  },
  forest: {
    day: [
      ['blackbird', 7],
      ['finch', 4],
      ['woodpecker', 3],
      ['cuckoo', 2],
    ],
    night: [
      ['owl', 4],
      ['frog', 3],
      ['howl', 0.6],
    ],
  },
  desert: { day: [['hawk', 1.5]], night: [['howl', 1.5]] },
  highland: {
    day: [['hawk', 2]],
    night: [
      ['howl', 1],
      ['owl', 1],
    ],
  },
  village: {
    day: [
      ['hen', 4],
      ['windChimes', 2],
    ],
    night: [['windChimes', 2]],
  },
  coast: { day: [['gull', 8]], night: [] },
  storm: { day: [['farThunder', 2.5]], night: [] },
  belfry: { day: [['windChimes', 7]], night: [] },
};
const METRES = [12, 45] as const;
const PERCH_METRES = 6;

const perch = vec3();

/** Birds and beasts that call now and then from round about. */
export class Wildlife {
  private readonly random = createRandom(0, 'wildlife');

  constructor(private readonly speaker: Speaker) {}

  /** Whether something that happens so many times a minute, at random, falls in these seconds. */
  isDue(timesAMinute: number, seconds: number): boolean {
    return nextRandom(this.random) < (timesAMinute * seconds) / 60;
  }

  /** `seconds` have passed, times how lively the place is. */
  sing(habitat: Habitat, isNight: boolean, seconds: number): void {
    const { random, speaker } = this;
    const chorus = CHORUSES[habitat][isNight ? 'night' : 'day'];
    for (let i = 0; i < chorus.length; i++) {
      if (!this.isDue(chorus[i][1], seconds)) continue;
      const { x, y, z } = speaker.ears.position;
      const yaw = nextRandom(random) * TAU;
      const metres = randomBetween(random, METRES[0], METRES[1]);
      setVec(perch, x + Math.sin(yaw) * metres, y + PERCH_METRES, z + Math.cos(yaw) * metres);
      speaker.call(chorus[i][0], perch);
    }
  }
}
