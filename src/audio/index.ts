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
  let soundscape: Soundscape | null = null;
  const output = new Output({
    gestures: window,
    page: document,
    hasBeenUsed: () => navigator.userActivation?.hasBeenActive,
    // The least latency would leave a phone's audio thread no slack in a busy fight.
    createContext: () => new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'balanced' }),
    async link(context, onFailure) {
      const linked = await link(context, onFailure);
      if (!soundscape) {
        soundscape = new Soundscape(host, linked.catalogue);
        soundMenus(document, soundscape.speaker);
      }
      return linked;
    },
  });
  return {
    update() {
      if (soundscape) output.send(soundscape.update(performance.now() / 1000));
    },
  };
}
