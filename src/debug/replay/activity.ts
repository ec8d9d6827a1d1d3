import { Button } from '../../sim/intent.ts';
import type { Recording } from '../../sim/recording.ts';

const FIGHTING = Button.attack | Button.skill | Button.burst | Button.guard;

/** What the player did in one slice of a recording. */
export interface Slice {
  /** The share of its ticks in which a move was held. */
  moving: number;
  fights: boolean;
  /** Whether a menu or the console gave a command. */
  commands: boolean;
}

/** Cuts a recording into equal slices, from its inputs alone: the timeline needs no simulation. */
export function slicesOf({ ticks, intents, commands }: Recording, most: number): Slice[] {
  const count = Math.min(most, ticks);
  const slices = Array.from({ length: count }, (): Slice => ({ moving: 0, fights: false, commands: false }));
  const startOf = (slice: number): number => Math.ceil((slice * ticks) / count);
  const sliceAt = (tick: number): number => Math.min(Math.floor((tick * count) / ticks), count - 1);
  let from = 0;
  for (const [length, moveX, moveZ, , held, pressed] of intents) {
    const to = from + length;
    for (let i = sliceAt(from); i <= sliceAt(to - 1); i++) {
      const [start, end] = [startOf(i), startOf(i + 1)];
      if (moveX !== 0 || moveZ !== 0) slices[i].moving += (Math.min(to, end) - Math.max(from, start)) / (end - start);
      slices[i].fights ||= ((held | pressed) & FIGHTING) !== 0;
    }
    from = to;
  }
  for (const { tick, command } of count > 0 ? commands : [])
    slices[sliceAt(tick)].commands ||= command.type !== 'pause';
  return slices;
}
