import '@fontsource/marcellus/latin-400.css';
import '@fontsource/nunito/latin-700.css';
import './styles/base.css';
import './styles/buttons.css';
import './styles/hud.css';
import './styles/touch.css';
import './styles/screens.css';
import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import type { Device } from '../input/controls.ts';
import type { InterfaceHost } from './host.ts';
import { Actions, Prompt } from './hud/actions.tsx';
import { ElementList } from './hud/element-list.tsx';
import { MenuButton } from './hud/menu-button.tsx';
import { Hint, Toasts } from './hud/messages.tsx';
import { Notices } from './hud/notices.ts';
import { Readings } from './hud/readings.ts';
import { Coins, Peril, StaminaRing, Vitals } from './hud/vitals.tsx';
import { learnKeyboardLayout } from './keys.tsx';
import { PauseMenu } from './screens/pause-menu.tsx';
import { Sign } from './screens/sign.tsx';

export interface Interface {
  /** Brings the page up to date with the game. Call it after each frame. */
  update(): void;
  /** Shows a line for a moment. */
  say(words: string): void;
}

interface Props {
  host: InterfaceHost;
  readings: Readings;
  notices: Notices;
  device: ReadonlySignal<Device>;
  menuOpen: ReadonlySignal<boolean>;
}

/** Builds the HUD and the screens in `root`. Styles follow the device and settings through the `<html>` element's data. */
export function mountInterface(host: InterfaceHost, root: HTMLElement): Interface {
  const readings = new Readings(host);
  const notices = new Notices(host.game);
  const device = signal(host.controls.device);
  const menuOpen = signal(false);

  function restyle(): void {
    const { buttonSize, buttonSide, lessMotion } = host.settings.values;
    device.value = host.controls.device;
    Object.assign(document.documentElement.dataset, { device: device.value, buttonSize, buttonSide, lessMotion });
  }

  function read(): void {
    readings.update();
    notices.update();
    menuOpen.value = host.isMenuOpen();
  }

  host.controls.events.on('device', restyle);
  host.settings.events.on('changed', restyle);
  restyle();
  read();
  learnKeyboardLayout();
  const props = { host, readings, notices, device, menuOpen };
  render(
    <>
      <Hud {...props} />
      <Screens {...props} />
    </>,
    root,
  );
  return { update: () => batch(read), say: (words) => notices.add('chip', words) };
}

function Hud({ host: { controls }, readings, notices, device }: Props): JSX.Element {
  return (
    <>
      <Peril readings={readings} />
      <div class="hud" data-paused={readings.paused}>
        <StaminaRing readings={readings} />
        <div class="safe">
          <Coins readings={readings} />
          <ElementList readings={readings} />
          <Toasts notices={notices} />
          <Hint notices={notices} device={device.value} />
          <Vitals readings={readings} />
          <Prompt controls={controls} readings={readings} />
          <Actions controls={controls} readings={readings} />
        </div>
      </div>
    </>
  );
}

function Screens({ host, readings, device, menuOpen }: Props): JSX.Element {
  const read = readings.reading.value?.rules;
  return (
    <>
      {menuOpen.value && <PauseMenu host={host} device={device.value} />}
      {!menuOpen.value && read?.kind === 'sign' && (
        <Sign title={read.title} words={read.text} close={() => host.stopReading()} />
      )}
      <MenuButton open={menuOpen.value} toggle={() => host.openMenu(!menuOpen.value)} />
    </>
  );
}
