import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { toTicks } from '../../core/time.ts';
import { type PartProps, useReading } from '../hud/part.ts';
import { Icon } from '../icon.tsx';
import { text, textOr } from '../text.ts';
import { stageOf, tabletsOf } from './stage.ts';

/** After so long at one puzzle, she is told where the hint is. */
const STUCK_TICKS = toTicks(120);

/** Takes the tracked goal's place. It keeps the room's riddle in view, since its tablet is easily walked past. */
export function Task({ host: { game }, frames }: PartProps): JSX.Element | null {
  const { state, level } = game;
  const tablets = useMemo(() => tabletsOf(game), [game, level]);
  const stage = useReading(frames, () => stageOf(game, tablets.length));
  const sinceTick = useMemo(() => state.tick, [state, level, stage]);
  const isStuck = useReading(frames, () => game.state.tick - sinceTick > STUCK_TICKS);
  const wave = useReading(frames, () => game.state.shrines.wave);
  if (stage === null || !level.shrine) return null;
  const isPuzzle = typeof stage === 'number';
  const wordsOf = (): string => {
    if (isPuzzle) return textOr(`inscription.${tablets[stage]}`, '');
    const of = level.shrine?.trial.waves.length ?? 0;
    return stage === 'trial' && wave > 0 ? text('shrine.wave', { wave, of }) : text(`shrine.${stage}.task`);
  };
  return (
    <div class="goal shrine-task" key={stage}>
      <Icon name={level.shrine.element} />
      <strong>
        {isPuzzle ? text('shrine.puzzle', { puzzle: stage + 1, of: tablets.length }) : text(`shrine.${stage}`)}
      </strong>
      <p role="status">{wordsOf()}</p>
      {isPuzzle && isStuck && <p class="shrine-stuck">{text('shrine.stuck')}</p>}
    </div>
  );
}
