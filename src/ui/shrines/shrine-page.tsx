import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ShrinesCommand } from '../../sim/shrines/commands.ts';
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
    <button type="button" class="row" aria-expanded={isShown} onClick={() => setShown(!isShown)}>
      <span>
        {text('shrine.hint')}
        <br />
        {isShown ? <small>{hint}</small> : <small class="faint">{text('shrine.hint.note')}</small>}
      </span>
    </button>
  );
}

/** The menu's ways out of a muddle. */
export function ShrinePage({ host }: ScreenProps): JSX.Element {
  return (
    <>
      {WAYS.map((type) => (
        <button
          key={type}
          type="button"
          class="row"
          data-way={type}
          onClick={() => host.ask({ type }) && host.open(null)}
        >
          <span>
            {text(`shrine.${type}`)}
            <br />
            <small class="faint">{text(`shrine.${type}.note`)}</small>
          </span>
        </button>
      ))}
      <Hint host={host} />
    </>
  );
}
