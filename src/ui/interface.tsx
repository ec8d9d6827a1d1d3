import '@fontsource/marcellus/latin-400.css';
import '@fontsource/nunito/latin-700.css';
import './styles/base.css';
import './styles/buttons.css';
import './styles/burst.css';
import './styles/hud.css';
import './styles/vitals.css';
import './styles/messages.css';
import './styles/windows.css';
import './styles/touch.css';
import './styles/party.css';
import './styles/ways.css';
import './styles/screens.css';
import './styles/map.css';
import './styles/map-card.css';
import './styles/minimap.css';
import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { Emitter, type EventSource } from '../core/events.ts';
import type { Device } from '../input/controls.ts';
import type { InterfaceHost, ScreenName } from './host.ts';
import { Actions, Prompt } from './hud/actions.tsx';
import { BossBar } from './hud/boss-bar.tsx';
import { ElementList } from './hud/element-list.tsx';
import { MenuButton } from './hud/menu-button.tsx';
import { Hint, Toasts, WarpFlash } from './hud/messages.tsx';
import { Minimap } from './hud/minimap.tsx';
import { Notices } from './hud/notices.ts';
import { AutoButton, PartyList } from './hud/party.tsx';
import { Readings } from './hud/readings.ts';
import { Coins, Peril, StaminaRing, Vitals } from './hud/vitals.tsx';
import { WayHint } from './hud/way-hint.tsx';
import { learnKeyboardLayout } from './keys.tsx';
import { MapPicture } from './map/picture.ts';
import { MapScreen } from './screens/map-screen.tsx';
import { PauseMenu } from './screens/pause-menu.tsx';
import { Sign } from './screens/sign.tsx';
import { text } from './text.ts';

export interface Interface {
  /** Brings the page up to date with the game. Call it after each frame. */
  update(): void;
  /** Shows a line for a moment. */
  say(words: string): void;
  /** Starts painting the map of the level that has just been built. */
  paintMap: MapPicture['begin'];
}

interface Props {
  host: InterfaceHost;
  readings: Readings;
  notices: Notices;
  device: ReadonlySignal<Device>;
  screen: ReadonlySignal<ScreenName | null>;
  picture: MapPicture;
  frames: EventSource<typeof FRAME>;
}

const FRAME = { type: 'frame' } as const;

/** Builds the HUD and the screens in `root`. Styles follow the device and settings through the `<html>` element's data. */
export function mountInterface(host: InterfaceHost, root: HTMLElement): Interface {
  const readings = new Readings(host);
  const notices = new Notices(host.game);
  const device = signal(host.controls.device);
  const screen = signal<Props['screen']['value']>(null);
  const picture = new MapPicture(host.game, () => notices.add('chip', text('failure.map')));
  const frames = new Emitter<typeof FRAME>();

  function restyle(): void {
    const { buttonSize, buttonSide, lessMotion } = host.settings.values;
    device.value = host.controls.device;
    Object.assign(document.documentElement.dataset, { device: device.value, buttonSize, buttonSide, lessMotion });
  }

  function read(): void {
    readings.update();
    notices.update();
    screen.value = host.screen();
    frames.emit(FRAME);
  }

  host.controls.events.on('device', restyle);
  host.settings.events.on('changed', restyle);
  restyle();
  read();
  learnKeyboardLayout();
  const props = { host, readings, notices, device, screen, picture, frames };
  render(
    <>
      <Hud {...props} />
      <Screens {...props} />
    </>,
    root,
  );
  return {
    update: () => batch(read),
    say: (words) => notices.add('chip', words),
    paintMap: (file, fetchAgain) => picture.begin(file, fetchAgain),
  };
}

function Hud({ host, readings, notices, device, picture, frames }: Props): JSX.Element {
  const { controls } = host;
  return (
    <>
      <Peril readings={readings} />
      <WarpFlash notices={notices} />
      <div class="hud" data-paused={readings.paused} data-bursting={readings.burst.casting}>
        <StaminaRing readings={readings} />
        <div class="safe">
          <Minimap host={host} picture={picture} readings={readings} frames={frames} />
          <BossBar game={host.game} frames={frames} />
          <Coins readings={readings} />
          <ElementList readings={readings} />
          <AutoButton host={host} party={readings.party} />
          <PartyList host={host} party={readings.party} />
          <Toasts notices={notices} />
          <Hint notices={notices} device={device.value} />
          <WayHint lessons={notices.lessons} device={device.value} />
          <Vitals readings={readings} />
          <Prompt controls={controls} readings={readings} />
          <Actions controls={controls} readings={readings} />
        </div>
      </div>
    </>
  );
}

function Screens({ host, readings, device, screen, picture }: Props): JSX.Element {
  const open = screen.value;
  const toggle = (): void => host.open(open ? null : 'menu');
  const read = readings.reading.value?.rules;
  return (
    <>
      {open === 'menu' && <PauseMenu host={host} device={device.value} />}
      {open === 'map' && <MapScreen host={host} picture={picture} />}
      {!open && read?.kind === 'sign' && <Sign title={read.title} words={read.text} close={() => host.stopReading()} />}
      <MenuButton open={open !== null} toggle={toggle} />
    </>
  );
}
