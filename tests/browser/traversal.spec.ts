import { expect, test } from '@playwright/test';
import { Fingers } from './support/fingers.ts';
import { GamePage, PHONE, whereIs } from './support/game-page.ts';

/** The arena's south-eastern plateau, 13 m high: a place at its foot, and one on top. */
const FOOT = [36, -40];
const TOP = [50, -55];

let game: GamePage;
let fingers: Fingers;

test.beforeAll(async ({ browser }) => {
  game = await GamePage.open(browser, PHONE);
  fingers = await Fingers.on(game);
});
test.afterAll(() => game.close());
test.afterEach(() => fingers.cancel());

/** Holds the stick towards a place until something is true of the hero, and returns her. */
async function headFor([x, z], isDone, stride = 6) {
  let state = await game.call('state');
  for (let ticks = 0; ticks < 1500 && !isDone(state.hero); ticks += stride) {
    await fingers.tilt(state.hero.state === 'climb' ? 0 : whereIs(state, { position: [x, 0, z] }).degrees);
    state = await game.step(stride);
  }
  expect(isDone(state.hero), `${isDone}`).toBe(true);
  return state.hero;
}

test('the stick climbs a cliff, and the jump button leaps up it', async () => {
  await game.call('teleport', ...FOOT);
  await headFor(TOP, ({ state }) => state === 'climb');
  await game.step(30);
  await game.call('events');
  await fingers.tap('jump');
  await game.step(5);
  expect((await game.call('events')).map(({ type }) => type)).toContain('leapt');
  await headFor(TOP, ({ grounded, position }) => grounded && position[1] > 11, 30);
});

// The arena's deck is 3 m high, and its eastern brink is at x = 48.
for (const [metres, gapTicks] of [
  [0.5, 20],
  [2.5, 6],
  [2.5, 12],
]) {
  test(`a second jump ${gapTicks} ticks after one made ${metres} m from a brink opens the glider`, async () => {
    await game.settle();
    await game.call('teleport', 42.6, 2);
    await headFor([80, 2], ({ position }) => position[0] > 48 - metres, 2);
    await fingers.tap('jump');
    await game.step(gapTicks);
    await fingers.tap('jump');
    expect((await game.step(32 - gapTicks)).hero.state).toBe('glide');
    await fingers.tap('jump');
    expect((await game.step(2)).hero.state).toBe('fall');
  });
}
