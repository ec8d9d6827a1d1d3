import { createRandom, randomBetween } from '../../../src/core/random.ts';
import { oval, type Picture, path } from './paint.ts';

const GRAIN = '#3c2010';

/** Wavy lines and a few knots that run from left to right, to lay over any colour of wood. */
export function woodGrain(lines: number, opacity = 0.22): Picture {
  const random = createRandom(lines, 'grain');
  const between = (min: number, max: number): number => Math.round(randomBetween(random, min, max));
  return Array.from({ length: lines }, (_, line) => {
    const [x, y] = [between(-280, 60), Math.round(((line + 0.5) / lines - 0.5) * 490)];
    const [length, sway] = [between(90, 170), between(-7, 7)];
    const streak = path(`M${x} ${y}q${length / 2} ${sway} ${length} 0t${length} 0`, {
      stroke: GRAIN,
      width: 4,
      opacity,
    });
    return line % 5 === 2 ? streak + oval(x + length * 2 + 22, y, 15, 7, { stroke: GRAIN, width: 4, opacity }) : streak;
  }).join('');
}

const SEAMS = [-128, 0, 128].map((y) => `M-256 ${y}h512`).join('');

/** The gaps between four planks that run from left to right. */
export function plankSeams(width: number, opacity: number): Picture {
  return path(SEAMS, { stroke: '#4a2410', width, opacity });
}
