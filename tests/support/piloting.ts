import { Pilot } from '../../src/app/pilot.ts';
import { defaultSettings } from '../../src/app/settings.ts';
import { Controls } from '../../src/input/controls.ts';
import { heroOf } from '../../src/sim/state.ts';
import { startGame } from './game.ts';

/** A real game with its controls and camera, and no page. */
export async function startPiloting({ level = 'arena', seed = 1 } = {}) {
  const game = await startGame({ level, seed });
  const controls = new Controls('keyboard');
  controls.suspend(false);
  const settings = defaultSettings({ phone: false, prefersLessMotion: false });
  const pilot = new Pilot(game, controls, settings);
  const step = (ticks = 1) => {
    for (let i = 0; i < ticks; i++) pilot.tick();
  };
  return { game, controls, settings, pilot, camera: pilot.camera, step, hero: heroOf(game.state) };
}
