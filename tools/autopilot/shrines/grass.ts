import type { Hands } from '../hands.ts';
import { openChest, type Solution, type Step, unless } from './solution.ts';

/** Grows each pad of a row before stepping on to it. */
function cross(h: Hands, row: string, count: number): void {
  for (let pad = 1; pad <= count; pad++) {
    h.turn(`${row}-${pad}`, 'on', 'grass');
    h.walk(`${row}-${pad}`);
  }
}

const inNursery = (step: Step): Step => unless('nursery-solved', step);

function sendSeed(h: Hands): void {
  h.cast('wind', 'nursery-vine');
  h.settle();
}

export const GRASS: Solution = {
  puzzles: [
    {
      id: 'pond',
      steps: [
        (h) => h.walk(h.by('pond-lily-1', 0, -2.4)),
        (h) => cross(h, 'pond-lily', 5),
        (h) => h.turn('pond-vine', 'on', 'grass'),
        (h) => h.climb('pond-vine'),
        (h) => h.walk('pond-plate'),
      ],
    },
    {
      id: 'gulf',
      steps: [
        (h) => h.walk(h.by('gulf-leaf-1', 0, -2.4)),
        (h) => cross(h, 'gulf-leaf', 6),
        (h) => h.walk(h.by('gulf-vine', 0, -2.5)),
        (h) => h.turn('gulf-vine', 'on', 'grass'),
        (h) => h.climb('gulf-vine'),
        (h) => h.takeOff('gulf-plate'),
        (h) => h.alight('gulf-plate'),
      ],
    },
    {
      id: 'nursery',
      steps: [
        inNursery((h) => h.walk(h.by('nursery-vine', 0, -3.5))),
        inNursery((h) => h.turn('nursery-vine', 'off', 'fire')),
        inNursery(sendSeed),
        inNursery((h) => h.walk(h.by('nursery-vine', 3, 3), h.by('nursery-vine', 3, 8))),
        inNursery(sendSeed),
        inNursery((h) => h.walk(h.by('nursery-brazier', 4, -3))),
        inNursery((h) => h.turn('nursery-brazier', 'off', 'water')),
        inNursery((h) => h.walk(h.by('nursery-brazier', 1.6, 0))),
        inNursery((h) => h.turn('nursery-vine', 'on', 'grass')),
        inNursery((h) => h.climb('nursery-vine')),
        inNursery((h) => h.walk('nursery-plate')),
        (h) => h.alight(h.by('nursery-door', 0, -4)),
      ],
    },
  ],
  secret: {
    room: 'gulf',
    after: 5,
    steps: [(h) => h.takeOff(h.by('secret')), (h) => h.alight(h.by('secret', 1.4)), openChest],
  },
};
