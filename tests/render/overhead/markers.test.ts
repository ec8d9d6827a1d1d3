import { expect, test } from 'vitest';
import { Markers } from '../../../src/render/overhead/markers.ts';
import { Button } from '../../../src/sim/intent.ts';
import { press, spawn, startArena } from '../../support/game.ts';
import { recordingPainter, screenBehind } from './support.ts';

test('the enemy that an attack picks has a pointer over it, and a locked one a ring of four', async () => {
  const { game, hero } = await startArena();
  const [painter, screen] = [recordingPainter(), screenBehind(hero.position)];
  const markers = new Markers(painter, screen, { plateOf: () => undefined });
  const marks = () => {
    markers.paint(game.state, { seconds: 100, deltaSeconds: 1, alpha: 1 });
    return painter.painted.splice(0);
  };
  const dummy = spawn(game, 'dummy', 1, 2);
  expect(marks()).toEqual([]);
  press(game, Button.attack);
  expect(marks()).toMatchObject([{ icon: 'pointer', x: expect.closeTo(screen.locateActor(dummy, 1).x, -1) }]);
  press(game, Button.lock);
  expect(marks()).toHaveLength(4);
});
