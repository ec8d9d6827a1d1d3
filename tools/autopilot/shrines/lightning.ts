import type { Hands } from '../hands.ts';
import { openChest, type Solution, unless } from './solution.ts';

/** Stands where she is with lightning chosen, until the charge has gone through her. */
function conduct(h: Hands, signal: string): void {
  h.choose('lightning');
  h.until(signal, () => h.isOn(signal));
}

export const LIGHTNING: Solution = {
  puzzles: [
    {
      id: 'leap',
      steps: [
        (h) => h.walk(h.by('leap-rod', 6, -6), h.by('leap-stone', 3, -1)),
        unless('leap-solved', (h) => h.cast('wind', 'leap-stone')),
        (h) => h.walk(h.by('leap-rod', 3.5)),
        (h) => h.settle(),
        unless('leap-solved', (h) => h.cast('lightning', 'leap-rod')),
        (h) => h.until('the bridge', () => h.isOn('leap-solved')),
        (h) => h.walk(h.by('leap-span-1', 0, -7)),
        (h) => h.settle(),
      ],
    },
    {
      id: 'link',
      steps: [
        (h) => h.walk(h.by('link-stone', -3, -0.5)),
        unless('link-solved', (h) => h.cast('wind', 'link-stone')),
        (h) => h.walk(h.by('link-stone', 0, 1)),
        (h) => conduct(h, 'link-solved'),
        (h) => h.walk(h.by('link-door', -3, -6)),
      ],
    },
    {
      id: 'chord',
      steps: [
        (h) => h.walk(h.by('chord-font', 4)),
        (h) => h.turn('chord-font', 'on', 'water'),
        (h) => h.walk(h.by('chord-idol', 0, -4)),
        (h) => h.turn('chord-idol', 'on', 'water'),
        (h) => h.walk(h.by('chord-idol', 0, -8)),
        (h) => conduct(h, 'chord-solved'),
        (h) => h.walk(h.by('chord-idol', 2), h.by('chord-door', 0, -3)),
      ],
    },
  ],
  secret: {
    room: 'link',
    after: 1,
    steps: [
      (h) => h.walk(h.by('link-dynamo', 3), h.by('link-dynamo', 0, 5.5)),
      (h) => conduct(h, 'link-secret'),
      openChest,
    ],
  },
};
