import { Controls } from '../input/controls.ts';
import { attachDevices } from '../input/devices.ts';
import { Haptics, PULSES } from '../input/haptics.ts';
import { keymapOf } from '../input/keymap.ts';
import { attachPads } from '../input/pad/pads.ts';
import type { GameView } from '../sim/game-view.ts';
import { showDevice } from '../ui/hands.ts';
import { learnKeyboardLayout } from '../ui/keys/names.ts';
import { text } from '../ui/text.ts';
import { find, findPage } from './page.ts';
import type { Pauses } from './pauses.ts';
import type { SettingsStore } from './settings.ts';
import { WakeLock } from './wake-lock.ts';

/** Starts listening to every device. It comes before all else, so that a pad works the title and any failure's cover. */
export function takeUpDevices(): Controls {
  const controls = new Controls(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  const { surface, stickZone } = findPage();
  showDevice(controls);
  learnKeyboardLayout();
  attachDevices(controls, surface, stickZone);
  attachPads(controls, find('#cover'));
  return controls;
}

interface Parts {
  game: GameView;
  controls: Controls;
  settings: SettingsStore;
}

/** Joins the devices to a running game: the player's keys, haptics, a pause when the pad goes, and a screen that stays lit. */
export function joinDevices({ game, controls, settings }: Parts, pauses: Pauses, say: (words: string) => void): void {
  const haptics = new Haptics(controls, settings.values);
  const wakeLock = new WakeLock(navigator.wakeLock);
  game.events.onAny((event) => haptics.hear(event, game.state.heroId));

  controls.keymap = keymapOf(settings.values.keys);
  settings.events.on('changed', ({ name }) => {
    if (name === 'keys') controls.keymap = keymapOf(settings.values.keys);
    if (name === 'haptics') haptics.play(PULSES.thud);
  });

  controls.events.on('unplugged', () => {
    if (!pauses.screen && !pauses.has('failed')) pauses.open('menu');
    say(text('pad.unplugged'));
  });

  // The credits roll with no hand on the controls.
  pauses.events.on('changed', () => {
    const isWatched = pauses.screen === null || pauses.screen === 'credits';
    wakeLock.want(isWatched && !pauses.has('hidden') && !pauses.has('failed'));
  });
}
