import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type HudPart, type PartProps, useReading } from '../hud/part.ts';
import { text } from '../text.ts';

/** The tracker's code and icons are fetched on the first floor. */
function Tracker(props: PartProps): JSX.Element | null {
  const { host, frames, notices } = props;
  const isOnFloor = useReading(frames, () => host.game.state.descent.stage === 'floor');
  const [loaded, setLoaded] = useState<{ RunTracker: ComponentType<PartProps> } | null>(null);
  useEffect(() => {
    if (isOnFloor) import('./run-tracker.tsx').then(setLoaded, () => notices.add('chip', text('screens.failed')));
  }, [isOnFloor, notices]);
  return isOnFloor && loaded ? <loaded.RunTracker {...props} /> : null;
}

export default {
  hear(notices, { game }) {
    const { events } = game;
    // These two take the place of the level's title, which would otherwise come up at every stair.
    events.on('floorEntered', ({ depth }) =>
      notices.add('banner', text('descent.floor', { depth }), undefined, 'title'),
    );
    events.on('levelEntered', () => {
      const { stage, depth } = game.state.descent;
      if (stage === 'board') notices.add('chip', text('descent.cleared', { depth }), 'swords', 'title');
    });
    events.on('floorCleared', () => notices.add('banner', text('descent.stairOpen'), undefined, 'guide'));
  },
  Tracker,
} satisfies HudPart;
