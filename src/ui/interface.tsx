import './kit/styles.ts';
import './styles/buttons.css';
import './styles/burst.css';
import './styles/hud.css';
import './styles/vitals.css';
import './styles/messages.css';
import './styles/windows.css';
import './styles/touch.css';
import './styles/party.css';
import './styles/speech.css';
import './styles/ways.css';
import './styles/belongings.css';
import './styles/minimap.css';
import { batch } from '@preact/signals';
import { render } from 'preact';
import { languageEvents } from '../content/strings.ts';
import { Emitter } from '../core/events.ts';
import { hands, showSettings } from './hands.ts';
import type { InterfaceHost } from './host.ts';
import { Hud } from './hud/hud.tsx';
import { Notices } from './hud/notices.ts';
import { HUD_PARTS } from './hud/parts.ts';
import { Readings } from './hud/readings.ts';
import { MapPicture } from './map/picture.ts';
import { createFetcher } from './screens/fetcher.ts';
import { Screens } from './screens/screens.tsx';
import { Stack } from './screens/stack.ts';
import { language, text, translated } from './text.ts';

export interface Interface {
  /** Brings the page up to date with the game. Call it after each frame. */
  update(): void;
  /** Shows a line for a moment. */
  say(words: string): void;
  /** Fetches the screens ahead of their use. A failure is said when one is opened, so this never rejects. */
  fetchScreens(): Promise<void>;
  /** Starts painting the map of the level that has just been built. */
  paintMap: MapPicture['begin'];
}

const FRAME = { type: 'frame' } as const;

/** Builds the HUD and the screens in `root`. */
export function mountInterface(host: InterfaceHost, root: HTMLElement): Interface {
  const readings = new Readings(host);
  const notices = new Notices(host.game);
  const stack = new Stack(host, createFetcher());
  const picture = new MapPicture(host.game, () => notices.add('chip', text('failure.map')));
  const frames = new Emitter<typeof FRAME>();

  function read(): void {
    readings.update();
    notices.update();
    stack.update();
    frames.emit(FRAME);
  }

  showSettings(host.settings);
  for (const part of HUD_PARTS) part.hear?.(notices, host);
  read();
  const props = { host, readings, notices, device: hands.device, stack, picture, frames };
  // A new language makes the HUD anew. An open screen is only drawn again, so that it keeps its place and its focus.
  const draw = (): void =>
    render(
      <>
        <Hud key={language().code} {...props} />
        <Screens {...props} />
      </>,
      root,
    );
  const say = (words: string): void =>
    host.screen() || host.game.state.activity ? stack.say(words) : notices.add('chip', words);
  languageEvents.on('changed', () => {
    notices.toasts.value = [];
    stack.revision.value += 1;
    draw();
  });
  languageEvents.on('failed', () => say(text('language.failed')));
  draw();
  return {
    update: () => batch(read),
    say: (words) => say(translated(words)),
    fetchScreens: () => stack.fetch(),
    paintMap: (file, fetchAgain) => picture.begin(file, fetchAgain),
  };
}
