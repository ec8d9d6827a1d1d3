import { expect, test } from 'vitest';
import { Names } from '../../../src/render/overhead/names.ts';
import { startGame } from '../../support/game.ts';
import { recordingPainter, screenBehind } from './support.ts';

const game = await startGame({ level: 'island' });

/** The opacity of the mark over the elder, seen from the north. */
function opacityFrom(x, z, mark) {
  game.run({ type: 'teleport', x, z });
  const painter = recordingPainter();
  let opacity = -1;
  painter.icon = (icon) => {
    if (icon === 'alert' || icon === 'query') opacity = painter.opacity;
  };
  const screen = screenBehind(game.state.characters[0].position);
  new Names(painter, screen, game, (kind) => (kind === 'elder' ? mark : null)).paint(0);
  return opacity;
}

test('a house hides the mark of a quest on offer, but not of one to hand in', () => {
  expect(opacityFrom(0, 236, 'offer')).toBe(1);
  expect(opacityFrom(10, 226, 'offer')).toBe(0);
  expect(opacityFrom(10, 226, 'ready')).toBe(1);
});
