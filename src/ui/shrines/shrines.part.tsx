import './shrines.css';
import type { JSX } from 'preact';
import { ELEMENTS } from '../../content/elements.ts';
import { distance } from '../../core/vector.ts';
import { heroOf } from '../../sim/state.ts';
import { type HudPart, type PartProps, useReading } from '../hud/part.ts';
import { text, textOr } from '../text.ts';
import { Ceremony, Survey } from './shots.tsx';

const READING_METRES = 2.6;

/** The words of the tablet that she stands by. They take no button, and the game goes on. */
function Inscription({ host, frames }: PartProps): JSX.Element | null {
  const id = useReading(frames, () => {
    const { state } = host.game;
    const { all } = state.props;
    const { position } = heroOf(state);
    for (let i = 0; i < all.length; i++)
      if (all[i].rules.kind === 'tablet' && distance(all[i].position, position) < READING_METRES)
        return all[i].rules.id;
    return '';
  });
  return id === '' ? null : (
    <p key={id} class="inscription" role="status">
      {textOr(`inscription.${id}`, '')}
    </p>
  );
}

export default {
  hear(notices, { game: { events } }) {
    events.on('checkpointReached', () => notices.add('chip', text('shrine.checkpoint'), 'waystone', 'shrine'));
    events.on('trialWave', ({ wave, of }) =>
      notices.add('chip', text('shrine.wave', { wave, of }), 'swords', 'shrine'),
    );
    events.on('trialWon', () => notices.add('chip', text('shrine.trialWon'), 'swords', 'shrine'));
    events.on('heroNeeded', () => notices.add('chip', text('shrine.heroNeeded'), 'party', 'party'));
    events.on('shrineCleared', ({ element, count }) => {
      const words = text('shrine.cleared', { sigil: text(`sigil.${element}`), count, of: ELEMENTS.length });
      notices.add('triumph', words, element, 'shrine');
    });
  },
  Free: (props) =>
    props.host.game.level.shrine ? (
      <>
        <Ceremony {...props} />
        <Survey {...props} />
        <Inscription {...props} />
      </>
    ) : null,
} satisfies HudPart;
