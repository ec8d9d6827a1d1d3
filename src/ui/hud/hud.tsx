import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Device } from '../../input/controls.ts';
import type { MapPicture } from '../map/picture.ts';
import type { Stack } from '../screens/stack.ts';
import { Actions, Prompt } from './actions.tsx';
import { BagButton, Feed, QuickSlots } from './belongings.tsx';
import { BossBar } from './boss-bar.tsx';
import { ElementList } from './element-list.tsx';
import { Hint, Toasts, WarpFlash } from './messages.tsx';
import { Minimap } from './minimap.tsx';
import type { PartProps } from './part.ts';
import { HUD_PARTS } from './parts.ts';
import { AutoButton, PartyList } from './party.tsx';
import { Coins, Peril, StaminaRing, Vitals } from './vitals.tsx';
import { WayHint } from './way-hint.tsx';

export interface InterfaceProps extends Omit<PartProps, 'device'> {
  device: ReadonlySignal<Device>;
  stack: Stack;
  picture: MapPicture;
}

export function Hud({ host, readings, notices, device, stack, picture, frames }: InterfaceProps): JSX.Element {
  const { controls } = host;
  const partProps = { host, readings, notices, device: device.value, frames };
  const partsAt = (place: 'Tracker' | 'Mark' | 'Free'): (JSX.Element | undefined)[] =>
    HUD_PARTS.map(({ [place]: Piece }, index) => Piece && <Piece key={index} {...partProps} />);
  return (
    <>
      <Peril readings={readings} />
      <WarpFlash notices={notices} />
      <div
        class="hud"
        data-paused={readings.paused}
        data-bursting={readings.burst.casting}
        data-activity={stack.activity}
        data-screen={stack.screen}
      >
        <StaminaRing readings={readings} />
        <div class="safe">
          <Minimap host={host} picture={picture} readings={readings} frames={frames} />
          <BossBar game={host.game} frames={frames} />
          <div class="wallet">
            <Coins readings={readings} />
            {partsAt('Mark')}
          </div>
          <BagButton host={host} readings={readings} />
          <Feed host={host} notices={notices} />
          <div class="tracker" data-panel="tracker">
            {partsAt('Tracker')}
          </div>
          <ElementList controls={controls} readings={readings} />
          <AutoButton host={host} party={readings.party} />
          <PartyList host={host} party={readings.party} />
          <Toasts notices={notices} />
          <Hint notices={notices} device={device.value} />
          <WayHint lessons={notices.lessons} device={device.value} />
          <Vitals readings={readings}>
            <QuickSlots host={host} readings={readings} />
          </Vitals>
          <Prompt controls={controls} readings={readings} />
          <Actions controls={controls} readings={readings} />
          {partsAt('Free')}
        </div>
      </div>
    </>
  );
}
