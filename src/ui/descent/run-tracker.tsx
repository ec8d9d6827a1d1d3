import ember from 'game-icon:small-fire';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DescentState } from '../../sim/descent/state.ts';
import { type PartProps, useReading } from '../hud/part.ts';
import { Icon } from '../icon.tsx';
import { figure, text } from '../text.ts';
import { PowerBadge } from './power.tsx';

/** The latest are shown, and the rest are counted. */
const MOST_BADGES = 8;
const FLASH = [{ scale: 1.6, filter: 'brightness(1.8)' }, {}];
const FLASH_MILLISECONDS = 450;

function taskOf({ packsLeft, stair }: DescentState): number | 'guardian' | 'stair' {
  if (stair.openedTick !== null) return 'stair';
  return packsLeft > 0 ? packsLeft : 'guardian';
}

/** The floor, what is left to do on it, the embers won and the boons held. It opens the run's screen. */
export function RunTracker({ host, frames }: PartProps): JSX.Element | null {
  const { game } = host;
  const root = useRef<HTMLButtonElement>(null);
  const run = useReading(frames, () => game.state.progress.descent.run);
  const task = useReading(frames, () => taskOf(game.state.descent));
  const embers = useReading(frames, () => run?.embers ?? 0);
  useReading(frames, () => run?.boons.length);
  useLayoutEffect(
    () =>
      game.events.on('powerActed', ({ id }) => {
        if (host.settings.values.lessMotion) return;
        root.current?.querySelector(`[data-power="${id}"]`)?.animate(FLASH, FLASH_MILLISECONDS);
      }),
    [game, host],
  );
  if (!run) return null;
  const held = [...run.boons, ...run.curses];
  const shown = held.length > MOST_BADGES ? held.slice(1 - MOST_BADGES) : held;
  return (
    <button type="button" class="run-tracker" tabIndex={-1} ref={root} onClick={() => host.open('descent')}>
      <span class="run-line">
        <b>{text('descent.floor', { depth: run.depth })}</b>
        <span class="run-embers" role="img" aria-label={text('descent.embers.count', { embers })}>
          <Icon name={ember} />
          <span key={embers}>{figure(embers)}</span>
        </span>
      </span>
      <span class="run-task">
        {typeof task === 'number' ? text('descent.task.packs', { packs: task }) : text(`descent.task.${task}`)}
      </span>
      <span class="run-powers">
        {shown.map((id) => (
          <PowerBadge key={id} rules={game.content.descent} id={id} />
        ))}
        {held.length > shown.length && <small>+{held.length - shown.length}</small>}
      </span>
    </button>
  );
}
