import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ShrinesCommand } from '../../sim/shrines/commands.ts';
import { ActionRow } from '../kit/row.tsx';
import type { ScreenProps } from '../screens/screen.ts';
import { text, textOr } from '../text.ts';
import { stageOf, tabletsOf } from './stage.ts';

const WAYS: ShrinesCommand['type'][] = ['toCheckpoint', 'leaveShrine'];

/** Plain words for the puzzle in hand. They are kept back until asked for. */
function Hint({ host: { game } }: Pick<ScreenProps, 'host'>): JSX.Element | null {
  const [isShown, setShown] = useState(false);
  const tablets = tabletsOf(game);
  const stage = stageOf(game, tablets.length);
  const hint = typeof stage === 'number' && textOr(`shrine.hint.${tablets[stage]}`, '');
  if (!hint) return null;
  return (
    <ActionRow
      name="hint"
      title={text('shrine.hint')}
      about={isShown ? hint : text('shrine.hint.note')}
      verb={text(isShown ? 'shrine.hint.hide' : 'shrine.hint.show')}
      act={() => setShown(!isShown)}
    />
  );
}

/** The menu's ways out of a muddle. */
export function ShrinePage({ host }: ScreenProps): JSX.Element {
  return (
    <>
      {WAYS.map((type) => (
        <ActionRow
          key={type}
          name={type}
          title={text(`shrine.${type}`)}
          about={text(`shrine.${type}.note`)}
          verb={text('travel.go')}
          act={() => host.ask({ type }) && host.open(null)}
        />
      ))}
      <Hint host={host} />
    </>
  );
}
