import './shrines.css';
import type { JSX } from 'preact';
import { ELEMENTS } from '../../content/elements.ts';
import { distance } from '../../core/vector.ts';
import { heroOf } from '../../sim/state.ts';
import { type HudPart, type PartProps, useReading } from '../hud/part.ts';
import { text, textOr } from '../text.ts';
import { Ceremony, Survey } from './shots.tsx';
import { Task } from './task.tsx';

const READING_METRES = 2.6;

/** The words of the tablet that she stands by. They take no button, and the game goes on. */
function Inscription(props: PartProps): JSX.Element | null {
  const tablet = useReading(props.frames, () => {
    const { state } = props.host.game;
    const { all } = state.props;
    const { position } = heroOf(state);
    for (let i = 0; i < all.length; i++)
      if (all[i].rules.kind === 'tablet' && distance(all[i].position, position) < READING_METRES) return all[i];
    return null;
  });
  if (!tablet) return null;
  return (
    <p class="inscription" role="status">
      {textOr(`inscription.${tablet.rules.id}`, '')}
      <Survey {...props} tablet={tablet} />
    </p>
  );
}

/** The HUD outlives a change of level, and is not rendered again for one. */
function useIsInShrine({ host, frames }: PartProps): boolean {
  return useReading(frames, () => Boolean(host.game.level.shrine));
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
  Tracker: (props) => (useIsInShrine(props) ? <Task {...props} /> : null),
  Free: (props) =>
    useIsInShrine(props) ? (
      <>
        <Ceremony {...props} />
        <Inscription {...props} />
      </>
    ) : null,
} satisfies HudPart;
