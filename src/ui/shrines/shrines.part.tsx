import { useEffect } from 'preact/hooks';
import { ELEMENTS } from '../../content/elements.ts';
import { toTicks } from '../../core/time.ts';
import { yawTowards } from '../../core/vector.ts';
import { propNamed } from '../../sim/props/state.ts';
import { heroOf } from '../../sim/state.ts';
import { type HudPart, type PartProps, useReading } from '../hud/part.ts';
import { text } from '../text.ts';

const CEREMONY_TICKS = toTicks(3.6);
/** From beside and behind her, with the sigil's flight in view. */
const SHOT = {
  turn: 0.6,
  liftMetres: 2,
  pitchDegrees: 4,
  distanceMetres: 8,
  fovDegrees: 45,
  screen: [0, 0] as [number, number],
};

/** Turns the camera on the altar while it gives up its sigil. */
function Ceremony({ host, frames }: PartProps): null {
  const altar = useReading(frames, () => {
    const { state, level } = host.game;
    const prop = level.shrine && propNamed(state, level.shrine.altar);
    return prop?.phase === 'on' && state.tick - prop.phaseTick < CEREMONY_TICKS ? prop : null;
  });
  useEffect(() => {
    if (!altar) return;
    const { turn, ...shot } = SHOT;
    host.film({
      ...shot,
      subject: altar.position,
      yaw: yawTowards(heroOf(host.game.state).position, altar.position) + turn,
    });
    return () => host.film(null);
  }, [altar, host]);
  return null;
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
  Free: Ceremony,
} satisfies HudPart;
