import { TICKS_PER_SECOND } from '../../core/time.ts';
import { type HudPart, useReading } from '../hud/part.ts';
import { fetchItemArt } from './item-icon.tsx';

/** Sends for the items' pictures a second into play, so that they do not hold up the start, or as soon as they are needed. */
export default {
  hear(_, { game }) {
    game.events.on('itemGained', fetchItemArt);
  },
  Free({ host, frames }) {
    const isDue = useReading(frames, () => host.game.state.tick >= TICKS_PER_SECOND || host.screen() !== null);
    if (isDue) fetchItemArt();
    return null;
  },
} satisfies HudPart;
