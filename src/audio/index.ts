import type { SoundHost } from './host.ts';
import { link } from './link.ts';
import { soundMenus } from './menus.ts';
import { Output } from './output.ts';
import { Soundscape } from './soundscape.ts';
import { SAMPLE_RATE } from './synth/units.ts';

export interface Sound {
  /** Called on each frame while the clock runs, in a pause too. */
  update(): void;
}

/** Gives the game its sound, from the player's first gesture on. */
export async function createSound(host: SoundHost): Promise<Sound> {
  const soundscape = new Soundscape(host);
  const output = new Output({
    gestures: window,
    page: document,
    hasBeenUsed: () => navigator.userActivation?.hasBeenActive,
    // The least latency would leave a phone's audio thread no slack in a busy fight.
    createContext: () => new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'balanced' }),
    link,
  });
  soundMenus(document, soundscape.speaker);
  return { update: () => output.send(soundscape.update(performance.now() / 1000)) };
}
