import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MENU_KEY } from '../input/bindings.ts';
import { Button } from './kit/button.tsx';
import { text } from './text.ts';

/** Few browsers have both locks, and those that have them may refuse. */
interface Locks {
  orientation?: { lock?(way: 'landscape'): Promise<void> };
  keyboard?: { lock?(codes: string[]): Promise<void> };
}

async function enter(): Promise<void> {
  await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
  // With the second, Escape opens the menu, and leaves the full screen only when it is held.
  await Promise.all([
    (screen as Locks).orientation?.lock?.('landscape'),
    (navigator as Locks).keyboard?.lock?.([MENU_KEY]),
  ]);
}

/** Whether the game fills the screen, and the way to change that. It is not stored: a browser grants it only to a press. */
export function useFullScreen(): [on: boolean, toggle: () => void] {
  const [{ on }, setState] = useState({ on: Boolean(document.fullscreenElement) });
  // A new object each time, so that a switch that was refused is drawn back.
  const follow = (): void => setState({ on: Boolean(document.fullscreenElement) });
  useEffect(() => {
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);
  function toggle(): void {
    setState({ on: !on });
    (on ? document.exitFullscreen() : enter()).catch(follow);
  }
  return [on, toggle];
}

/** Nothing where the browser has no full screen, as on an iPhone. */
export function FullScreenButton(): JSX.Element | null {
  const [on, toggle] = useFullScreen();
  if (!document.fullscreenEnabled) return null;
  return (
    <span class="full-screen">
      <Button icon={on ? 'shrink' : 'grow'} label={text(on ? 'screen.leaveFull' : 'screen.goFull')} onClick={toggle} />
    </span>
  );
}
