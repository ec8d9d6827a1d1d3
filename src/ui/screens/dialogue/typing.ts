import { useMemo, useState } from 'preact/hooks';
import type { InterfaceHost } from '../../host.ts';
import { type Frames, useReading } from '../../hud/part.ts';
import { language } from '../../text.ts';

const LETTERS_PER_TICK = 1.2;

/** How much of a line has been typed out, on game time, and a way to have it all at once. */
export function useTyping(
  { game, settings }: InterfaceHost,
  frames: Frames,
  line: object,
  length: number,
): { letters: number; finish(): void } {
  const [finished, setFinished] = useState<object | null>(null);
  const startTick = useMemo(() => game.state.tick, [line]);
  const lettersPerTick = LETTERS_PER_TICK / language().lettersWorth;
  const letters = useReading(frames, () => {
    if (finished === line || settings.values.lessMotion) return length;
    return Math.min(Math.floor((game.state.tick - startTick) * lettersPerTick), length);
  });
  return { letters, finish: () => setFinished(line) };
}
