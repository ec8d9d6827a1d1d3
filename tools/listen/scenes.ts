import { BANK } from '../../assets/sounds/index.ts';
import { catalogueOf } from '../../src/audio/catalogue.ts';
import { type SoundHost, USUAL_VOLUME } from '../../src/audio/host.ts';
import { Soundscape } from '../../src/audio/soundscape.ts';
import { ELEMENTS } from '../../src/content/elements.ts';
import type { Manifest } from '../../src/content/resources.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../src/core/time.ts';
import type { Game } from '../../src/sim/game.ts';
import { createIntent } from '../../src/sim/intent.ts';
import { heroOf } from '../../src/sim/state.ts';
import { crowdOf, DRY_FIELD } from '../bench/crowd.ts';
import { fight, spawnNear } from '../bench/simulation.ts';
import { createHeadlessGame } from '../headless.ts';

export const SCENES = {
  /** Every tick, `touches` of the monsters are touched by an element. */
  skirmish: { monsters: 4, boss: null, touches: 0, volume: USUAL_VOLUME },
  crowd: { monsters: 200, boss: 'wyrm', touches: 3, volume: USUAL_VOLUME },
  loudest: { monsters: 200, boss: 'wyrm', touches: 3, volume: 100 },
};
export type SceneName = keyof typeof SCENES;

const SECONDS = 20;

/** The orders of each frame of a scene, and what went on in it. */
export interface Tape {
  frames: number[][];
  reactions: number;
  themes: string[];
}

/** A host with no page, whose ears are the hero's. */
export function headlessHost(game: Game, volume = USUAL_VOLUME): SoundHost {
  const values = { masterVolume: volume, musicVolume: volume, effectsVolume: volume, ambienceVolume: volume };
  const ears = {
    yaw: 0,
    get position() {
      return heroOf(game.state).position;
    },
  };
  return { game, settings: { values }, ears, soils: () => null, isMapOpen: () => false };
}

/** Plays a fight in the arena's dry field, replacing the fallen, and notes what the soundscape asks for. */
export async function recordScene(manifest: Manifest, name: SceneName): Promise<Tape> {
  const { monsters, boss, touches, volume } = SCENES[name];
  const game = await createHeadlessGame(manifest, { level: 'arena', seed: 1 }, 'The listening');
  const soundscape = new Soundscape(headlessHost(game, volume), catalogueOf(BANK));
  const tape: Tape = { frames: [], reactions: 0, themes: [] };
  game.events.on('reaction', () => tape.reactions++);
  const [x, z] = DRY_FIELD;
  game.run({ type: 'invulnerable', on: true });
  game.run({ type: 'teleport', x, z });
  const places = crowdOf(monsters).map((place) => ({ ...place, x: place.x + x, z: place.z + z }));
  if (boss) places.push({ kind: boss, x: x + 8, z });
  const ids = places.map(() => 0);
  const isAlive = (id: number): boolean => game.state.monsters.some((each) => each.id === id && each.state !== 'dead');
  const intent = createIntent();

  for (let tick = 0; tick < SECONDS * TICKS_PER_SECOND; tick++) {
    for (const [index, place] of tick % TICKS_PER_SECOND === 0 ? places.entries() : []) {
      if (isAlive(ids[index])) continue;
      ids[index] = spawnNear(game, place);
      game.run({ type: 'hit', id: ids[index] });
    }
    for (let turn = tick * touches; turn < (tick + 1) * touches; turn++) {
      const [id, element] = [ids[turn % ids.length], ELEMENTS[turn % ELEMENTS.length]];
      if (isAlive(id)) game.run({ type: 'hit', id, element, damage: 5 });
    }
    game.step(fight(intent, tick));
    const orders = soundscape.update(tick * TICK_SECONDS);
    tape.frames.push(orders.count > 0 ? [...orders.numbers] : []);
    const { theme } = soundscape.conductor;
    if (theme && !tape.themes.includes(theme)) tape.themes.push(theme);
  }
  game.dispose();
  return tape;
}
