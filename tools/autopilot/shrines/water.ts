import { openChest, type Solution } from './solution.ts';

export const WATER: Solution = {
  puzzles: [
    {
      id: 'ford',
      steps: [
        (h) => h.walk(h.by('ford-font', -4, -6), h.by('ford-font', -4, 0)),
        (h) => h.turn('ford-font', 'on', 'water'),
        (h) => h.settle(),
        (h) => h.walk(h.by('ford-pontoon-1'), 'ford-plate'),
      ],
    },
    {
      id: 'lock',
      steps: [
        (h) => h.walk(h.by('lock-font', -2.5), 'lock-tower'),
        (h) => h.turn('lock-font', 'on', 'water'),
        (h) => h.settle(),
        (h) => h.walk('lock-high-tower'),
        (h) => h.turn('lock-font', 'off', 'fire'),
        (h) => h.settle(),
        (h) => h.walk(h.by('lock-plate', 3, -1), 'lock-plate'),
      ],
    },
    {
      id: 'well',
      steps: [
        (h) => h.turn('well-font', 'off', 'fire'),
        (h) => h.walk(h.by('well-font', -13.5, 1), h.by('well-font', -13.5, 11), h.by('well-vine', -2, -2)),
        (h) => h.turn('well-vine', 'on', 'grass'),
        (h) => h.walk(h.by('well-font', -13.5, 11), h.by('well-font', -13.5, 1), h.by('well-font', -4)),
        (h) => h.turn('well-font', 'on', 'water'),
        (h) => h.settle(),
        (h) => h.walk(h.by('well-vine', 0, -2.5)),
        (h) => h.climb('well-vine'),
        (h) => h.walk('well-plate'),
      ],
    },
  ],
  secret: {
    room: 'lock',
    after: 6,
    steps: [(h) => h.takeOff(h.by('secret')), (h) => h.alight(h.by('secret', -1.2, 1.2)), openChest],
  },
};
