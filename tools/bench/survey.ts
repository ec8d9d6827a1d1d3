import type { Phone } from './phone.ts';

export type Spot = [x: number, z: number];

/** What one frame draws, in all passes. */
export interface Load {
  calls: number;
  triangles: number;
}

/** With the look key held, these frames go once round. */
const TURN = { frames: 12, ticks: 14 };

export function heavier(a: Load, b: Load): Load {
  return { calls: Math.max(a.calls, b.calls), triangles: Math.max(a.triangles, b.triangles) };
}

/** Whether there was ground to stand on. */
export function visit({ page }: Phone, [x, z]: Spot): Promise<boolean> {
  return page.evaluate(
    ([x, z]) =>
      window.game.teleport(x, z).then(
        () => true,
        () => false,
      ),
    [x, z],
  );
}

/** Turns once round at each spot that has ground, taking the hours by turns if any are given. It stops the clock. */
export async function survey(phone: Phone, spots: Spot[], hours: number[] = []): Promise<Load> {
  let worst = { calls: 0, triangles: 0 };
  await phone.page.evaluate(() => window.game.invulnerable(true));
  await phone.page.keyboard.down('ArrowLeft');
  for (const [index, spot] of spots.entries()) {
    if (!(await visit(phone, spot))) continue;
    if (hours.length > 0) await phone.page.evaluate((hour) => window.game.time(hour), hours[index % hours.length]);
    // A teleport redraws the scenery's shadows at once, which play spreads over many frames.
    await phone.heaviestFrame(TURN.frames, 1);
    worst = heavier(worst, await phone.heaviestFrame(TURN.frames, TURN.ticks));
  }
  await phone.page.keyboard.up('ArrowLeft');
  if (worst.calls === 0) throw new Error('No spot of the survey had ground to stand on');
  return worst;
}
