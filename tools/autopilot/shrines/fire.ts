import { openChest, type Solution, type Step, unless } from './solution.ts';

const lightFuse = (id: string): Step => unless('fuses-solved', (h) => h.cast('fire', `fuses-${id}-1`));

export const FIRE: Solution = {
  puzzles: [
    {
      id: 'hearth',
      steps: [
        (h) => h.walk(h.by('hearth-near', -4, -8), h.by('hearth-near', -4, -2)),
        unless('hearth-caged', (h) => h.cast('fire', 'hearth-straw-1')),
        (h) => h.turn('hearth-near', 'on', 'fire'),
        (h) => h.walk(h.by('hearth-high', -6, -4)),
        (h) => h.turn('hearth-high', 'on', 'fire'),
        (h) => h.until('the door', () => h.isOn('hearth-door')),
      ],
    },
    {
      id: 'fuses',
      steps: [
        lightFuse('long'),
        (h) => h.walk(h.by('fuses-beacon', -2, 2.5)),
        lightFuse('middling'),
        (h) => h.walk(h.by('fuses-beacon', 2, 2.5)),
        lightFuse('short'),
        (h) => h.until('the grille', () => h.isOn('fuses-door')),
        (h) => h.walk(h.by('fuses-door', 1, -2), h.by('fuses-long-torch', 1.2, 1)),
      ],
    },
    {
      id: 'powder',
      steps: [
        unless('powder-solved', (h) => h.cast('fire', 'powder-straw-1')),
        (h) => h.walk(h.by('powder-keg', 4, -4), h.by('powder-keg', 0, -3.5)),
        unless('powder-solved', (h) => h.until('the spout to stop', () => !h.isOn('powder-spout'))),
        unless('powder-solved', (h) => h.cast('fire', 'powder-keg')),
        unless('powder-solved', (h) => h.cast('wind', 'powder-keg')),
        (h) => h.until('the blast', () => h.isOn('powder-solved')),
        (h) => h.settle(),
        (h) => h.walk(h.by('powder-span-1', 0, -7)),
      ],
    },
  ],
  secret: {
    room: 'hearth',
    after: 1,
    steps: [(h) => h.turn('hearth-hidden', 'on', 'fire'), (h) => h.walk(h.by('secret', -7, -1)), openChest],
  },
};
