import type { GameEvent } from '../../../sim/events.ts';
import type { Grade } from '../../../sim/trades/progress.ts';
import { flash, glints, halo, puffs, sparks, speedLines } from '../looks/parts.ts';
import { type Effect, inked, type Spray } from '../paint/recipe.ts';
import type { Stager } from '../stager.ts';

/** Scale off hot iron: it leaves in a flat fan, and falls. The camera is near, so all of it is small. */
function scale(count: number, speed: number): Spray {
  const flight = { radius: [0.02, 0.1], upward: [0.5, speed * 0.9], drag: 1.6, gravity: 9 } as const;
  return sparks(count, speed, { ...flight, size: [0.022, 0.012], life: [0.35, 0.8], front: 0.2 });
}

const STRIKES: Record<Grade, Effect> = {
  miss: [puffs(3, 0.13, { ink: 'smoke', outward: [0.3, 0.8], upward: [0.2, 0.8] })],
  good: inked('fire', [flash(0.22, { front: 0.4 }), scale(16, 3)]),
  perfect: inked('critical', [
    flash(0.34, { front: 0.4 }),
    halo(0.55, { front: 0.4 }),
    speedLines(0.6, { front: 0.3 }),
    scale(36, 4.6),
  ]),
};
const STEAM = puffs(7, 0.2, { radius: [0, 0.2], outward: [0.2, 0.7], upward: [0.8, 2.4], life: [0.7, 1.2] });
const GLEAM: Effect = inked('gold', [STEAM, glints(14, 2.6, { size: [0.05, 0.11], life: [0.8, 1.5] })]);
const PLAIN_QUENCH: Effect = [STEAM];

/** Sparks off the anvil, and steam when the work is done. */
export function hearSmithy(stager: Stager, event: GameEvent): void {
  if (event.type === 'hammerStruck') stager.show(STRIKES[event.grade], event.position, event.tick);
  else if (event.type === 'villagerWorked' && event.kind === 'smith')
    stager.show(STRIKES.good, event.position, event.tick);
  else if (event.type === 'tempered') stager.show(event.finish ? GLEAM : PLAIN_QUENCH, event.position, event.tick);
}
