import { expect, test } from 'vitest';
import { FrameLoop, MAX_TICKS_PER_FRAME } from '../../src/app/frame-loop.ts';
import { startPiloting } from '../support/piloting.ts';

/** A loop on a screen whose frames the test gives out. */
function onScreen({ frameCap = 0, tick = () => {}, frame = () => {} } = {}) {
  let waiting = null;
  let now = 1000;
  const source = {
    requestAnimationFrame(callback) {
      waiting = callback;
      return 1;
    },
    cancelAnimationFrame() {
      waiting = null;
    },
  };
  const seen = { ticks: 0, moments: [] };
  const driven = {
    tick: () => tick(seen.ticks++),
    frame(alpha) {
      seen.moments.push(seen.ticks + alpha);
      frame(alpha);
    },
  };
  const loop = new FrameLoop(source, driven, { frameCap });
  loop.run(true);
  waiting(now);
  seen.moments.length = 0;
  function refresh(hertz, seconds, jitter = () => 0) {
    for (let i = 0; i < Math.round(hertz * seconds); i++) {
      now += 1000 / hertz;
      waiting?.(now + jitter(i));
    }
  }
  return { loop, seen, refresh };
}

const RATES = [30, 60, 90, 120, 144];
const gaps = (values) => values.slice(1).map((value, index) => value - values[index]);

test.each(RATES)('at %i Hz there are 60 ticks a second, and the picture moves evenly', (hertz) => {
  const { seen, refresh } = onScreen();
  refresh(hertz, 10);
  expect(seen.ticks).toBe(600);
  for (const gap of gaps(seen.moments)) expect(gap).toBeCloseTo(60 / hertz, 6);
});

test('the same input gives the same game and the same camera at every rate', async () => {
  const results = [];
  for (const hertz of RATES) {
    const { game, controls, pilot, camera } = await startPiloting();
    game.run({ type: 'spawn', kind: 'mushroom', x: 3, z: 6 });
    const tick = (count) => {
      Object.assign(controls.axes, { moveForward: 1, moveRight: count > 90 ? 1 : 0, lookRight: count < 20 ? 1 : 0 });
      if (count % 50 === 10) controls.tap(['jump', 'blink', 'skill', 'attack'][Math.floor(count / 50) % 4]);
      pilot.tick();
    };
    const frame = (alpha) => {
      pilot.look();
      camera.place(alpha);
    };
    onScreen({ tick, frame }).refresh(hertz, 5);
    results.push({ tick: game.state.tick, hash: game.hash(), yaw: camera.yaw.toFixed(9) });
  }
  expect(results[0].tick).toBe(300);
  for (const result of results) expect(result).toEqual(results[0]);
});

test.each([0, 60])('a jittery 60 Hz screen has one tick on every frame, with a cap of %i', (frameCap) => {
  const { seen, refresh } = onScreen({ frameCap });
  refresh(60, 5, (index) => (index % 2 ? 0.9 : -0.9));
  expect(new Set(gaps(seen.moments.map(Math.floor)))).toEqual(new Set([1]));
});

test.each([
  [30, 60],
  [30, 144],
  [60, 90],
  [60, 120],
])('a cap of %i on a %i Hz screen draws that often, and the game keeps its speed', (frameCap, hertz) => {
  const { seen, refresh } = onScreen({ frameCap });
  refresh(hertz, 10);
  expect(Math.abs(seen.moments.length - frameCap * 10)).toBeLessThanOrEqual(1);
  expect(Math.abs(seen.ticks - 600)).toBeLessThanOrEqual(2);
});

test('a long stall is not caught up', () => {
  const { seen, refresh } = onScreen();
  refresh(0.2, 5);
  expect(seen.ticks).toBe(MAX_TICKS_PER_FRAME);
  refresh(60, 1);
  expect(seen.ticks).toBe(MAX_TICKS_PER_FRAME + 60);
});

test('while stopped nothing ticks or draws, and the time is not made up', () => {
  const { loop, seen, refresh } = onScreen();
  loop.run(false);
  refresh(60, 3);
  expect(seen).toEqual({ ticks: 0, moments: [] });
  loop.run(true);
  refresh(60, 1);
  expect(seen.ticks).toBe(59);
});
