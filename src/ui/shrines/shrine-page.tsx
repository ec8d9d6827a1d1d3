import type { JSX } from 'preact';
import type { ShrinesCommand } from '../../sim/shrines/commands.ts';
import type { ScreenProps } from '../screens/screen.ts';
import { text } from '../text.ts';

const WAYS: ShrinesCommand['type'][] = ['toCheckpoint', 'leaveShrine'];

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
    </>
  );
}
