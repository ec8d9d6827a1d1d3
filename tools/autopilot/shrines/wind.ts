import type { Element } from '../../../src/content/elements.ts';
import type { Hands } from '../hands.ts';
import { openChest, type Solution, type Step } from './solution.ts';

function soar(h: Hands, fan: string, metres: number): void {
  h.until('height', () => h.hero.position.y > h.prop(fan).position.y + metres);
}

function sail(element: Element): Step {
  return (h) => {
    h.cast(element, 'voyage-plate');
    h.wait(10);
    h.settle();
  };
}

export const WIND: Solution = {
  puzzles: [
    {
      id: 'draught',
      steps: [
        (h) => h.walk(h.by('draught-mill', 4, -8), h.by('draught-mill', 2.5, -1)),
        (h) => h.turn('draught-mill', 'on', 'wind'),
        (h) => h.walk('draught-fan'),
        (h) => h.takeOff(),
        (h) => soar(h, 'draught-fan', 10),
        (h) => h.alight('draught-plate'),
      ],
    },
    {
      id: 'breath',
      steps: [
        (h) => h.walk(h.by('breath-mill', 3)),
        (h) => h.turn('breath-mill', 'on', 'wind'),
        (h) => h.walk('breath-near'),
        (h) => h.takeOff(),
        (h) => h.until('the mill to stop', () => h.isOn('breath-far')),
        (h) => h.walk('breath-far'),
        (h) => soar(h, 'breath-far', 13),
        (h) => h.alight('breath-plate'),
      ],
    },
    {
      id: 'voyage',
      steps: [
        (h) => h.walk(h.by('voyage-balloon', 0, -0.8)),
        sail('fire'),
        sail('wind'),
        sail('water'),
        sail('wind'),
        sail('fire'),
        (h) => h.walk('voyage-plate'),
      ],
    },
  ],
  secret: { room: 'breath', after: 7, steps: [(h) => h.alight(h.by('secret', -1.4)), openChest] },
};
