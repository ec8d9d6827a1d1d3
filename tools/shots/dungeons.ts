import { ELEMENTS, type Element } from '../../src/content/elements.ts';
import type { Director } from './director.ts';
import { advance, ISLAND_VISIT, joinParty, type Scene } from './scene.ts';

type Spot = [x: number, z: number];

/** Long enough for a title or a toast to go. */
const SETTLE_TICKS = 500;
const RUN_SEED = 12;
const STAIR: Spot = [17.5, 17.5];

/** The party is gathered on the island, and goes in from there. */
function dungeon(level: string, act: Scene['play']): Scene {
  return {
    ...ISLAND_VISIT,
    async play(director) {
      await joinParty(director);
      await director.page.evaluate(async (level) => {
        if (window.game.state().level !== level) await window.game.travel(level);
        await window.game.invulnerable(true);
      }, level);
      await director.step(SETTLE_TICKS);
      await act(director);
    },
  };
}

async function standAt(director: Director, at: Spot): Promise<void> {
  await director.teleport(...at);
  await director.step(SETTLE_TICKS);
}

async function cast(director: Director, element: Element, at: Spot, ticks: number): Promise<void> {
  await director.tap(`Digit${ELEMENTS.indexOf(element) + 1}`, 10);
  await director.turnTo(...at);
  await director.tap('KeyE', ticks);
}

async function look(director: Director, degrees: number, pitchDegrees: number): Promise<void> {
  await director.face(degrees);
  await director.tilt(pitchDegrees);
}

/** A run that is under way is left first. */
async function beginRun(director: Director): Promise<void> {
  await director.page.evaluate(async (seed) => {
    const { game } = window;
    // With none under way, this is refused.
    await Promise.allSettled([game.ask({ type: 'leaveRun' })]);
    await game.travel('descent');
    await game.ask({ type: 'beginRun', seed, pure: false });
    // The run enters the level anew by itself. This waits its turn, and so for that to end.
    await game.travel('descent');
  }, RUN_SEED);
  await director.stepUntil('.run-tracker');
  await director.page.evaluate(() => window.game.invulnerable(true));
  await director.step(SETTLE_TICKS / 2);
}

function monstersOf(director: Director): Promise<{ id: number; position: number[] }[]> {
  return director.page.evaluate(() =>
    window.game.state().actors.filter(({ kind, hp }) => hp > 0 && kind !== 'ranger' && kind !== 'mage'),
  );
}

async function clearFloor(director: Director): Promise<void> {
  for (const { id } of await monstersOf(director))
    await director.page.evaluate((id) => window.game.hit(id, { damage: 1e5 }), id);
  await director.step(SETTLE_TICKS);
}

export const DUNGEON_SCENES: Record<string, Scene> = {
  'water-shrine': dungeon('water-shrine', async (director) => {
    await standAt(director, [1, 69.5]);
    await cast(director, 'water', [4, 66.5], SETTLE_TICKS);
    await standAt(director, [0.5, 65]);
    await director.stride(184, 34);
    await look(director, 196, 5);
    await director.hold('KeyW', 14);
  }),
  'fire-shrine': dungeon('fire-shrine', async (director) => {
    await standAt(director, [0, 42]);
    await standAt(director, [6.8, 29]);
    await cast(director, 'fire', [0, 26], 110);
    await look(director, 218, 3);
  }),
  'grass-shrine': dungeon('grass-shrine', async (director) => {
    await standAt(director, [0, 72.6]);
    await cast(director, 'grass', [0, 69.4], 240);
    await standAt(director, [0, 69.4]);
    await cast(director, 'grass', [1.2, 66.6], 240);
    await standAt(director, [1.2, 66.6]);
    await cast(director, 'grass', [2, 63.8], 240);
    await standAt(director, [2, 63.8]);
    await director.stride(-10, 8);
    await look(director, 14, 1);
  }),
  'lightning-shrine': dungeon('lightning-shrine', async (director) => {
    await standAt(director, [0, 28]);
    await standAt(director, [0, -4]);
    await standAt(director, [-3, -7]);
    await cast(director, 'water', [-6, -9], SETTLE_TICKS);
    await cast(director, 'water', [1, -22], 200);
    await director.tap('Digit4', 1);
    await standAt(director, [0.5, -14]);
    await director.stride(200, 10);
    await look(director, 196, 1);
  }),
  'wind-shrine': dungeon('wind-shrine', async (director) => {
    await standAt(director, [0, 64]);
    await standAt(director, [-1.5, 61]);
    await cast(director, 'wind', [-4, 59.5], 60);
    await director.teleport(0, 57);
    await director.face(180);
    await director.tap('Space', 14);
    await director.tap('Space', 100);
    await director.page.evaluate(() => window.game.draw());
    await director.hold('KeyW', 90);
    await look(director, 192, 8);
    await director.hold('KeyW', 10);
  }),
  descent: dungeon('descent', async (director) => {
    await beginRun(director);
    const [x, , z] = (await monstersOf(director))[0].position;
    await director.tap('Digit2', 1);
    await director.turnTo(x, z);
    await advance(director, 'noticed');
    await director.hold('KeyW', 40);
    await director.tap('KeyT', 20);
    await director.tilt(6);
    await director.tap('KeyJ', 14);
  }),
  board: dungeon('descent', async (director) => {
    // A run cannot be left in the middle of the last picture's fight.
    await clearFloor(director);
    await beginRun(director);
    await clearFloor(director);
    await director.teleport(...STAIR);
    await director.stepUntil('.board[data-phase=ready]');
    await director.page.evaluate(() => window.game.draw());
    await director.step(SETTLE_TICKS);
    await director.page.evaluate(() => window.game.ask({ type: 'roll' }));
    await director.step(110);
  }),
};
