import { signal } from '@preact/signals';
import type { Controls, Device } from '../input/controls.ts';
import { keymapOf } from '../input/keymap.ts';
import { makeOf, type PadMake } from '../input/pad/layout.ts';
import type { SettingsForm } from './host.ts';

/** What every hint and prompt follows, from the title on. */
export const hands = {
  device: signal<Device>('keyboard'),
  make: signal<PadMake>('xbox'),
  keymap: signal(keymapOf({})),
};

/** Styles follow the device through the `<html>` element's data. A pad and a keyboard share a layout. */
export function showDevice(controls: Controls): void {
  const show = (): void => {
    const { device, pad } = controls;
    hands.device.value = device;
    if (pad) hands.make.value = makeOf(pad.id);
    Object.assign(document.documentElement.dataset, { device, layout: device === 'touch' ? 'thumbs' : 'keys' });
  };
  controls.events.on('device', () => {
    show();
    // Laying the whole HUD out anew would make the next frame late, so it is done now, as soon as Preact has rendered.
    queueMicrotask(() => document.documentElement.getBoundingClientRect());
  });
  show();
}

/** And the settings likewise, until the returned function is called. */
export function showSettings(settings: SettingsForm): () => void {
  const show = (): void => {
    const { buttonSize, buttonSide, lessMotion, keys } = settings.values;
    hands.keymap.value = keymapOf(keys);
    Object.assign(document.documentElement.dataset, { buttonSize, buttonSide, lessMotion });
  };
  show();
  return settings.events.on('changed', show);
}
