import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { Clues } from '../../../src/render/effects/props/clues.ts';
import { TIMER_PIP } from '../../../src/render/effects/props/looks.ts';
import { startGame } from '../../support/game.ts';
import { playing } from '../../support/puzzling.ts';

const game = await startGame({ level: 'island' });
const play = playing(game);

/** How many of an effect are held by one painting, seen from where the hero is. */
function held(effect, paint) {
  const effects = [];
  const painter = { seconds: 0, cueAt: (at) => ({ position: { ...at } }), hold: (each) => effects.push(each) };
  const camera = new PerspectiveCamera();
  camera.position.copy(play.hero.position);
  paint(new Clues(painter, camera, game));
  return effects.filter((each) => each === effect).length;
}

test('beads across a closing door are full while its plate is pressed, and run out as it shuts', () => {
  const beads = () => held(TIMER_PIP, (clues) => clues.paintTimers());
  play.arrive(play.by('closing-door-start', 4, 0));
  expect(beads()).toBe(0);
  play.arrive(play.by('closing-door-start'));
  expect(beads()).toBe(10);
  play.arrive(play.by('closing-door-start', 4, 0));
  play.wait(90);
  expect(beads()).toBe(5);
  play.wait(110);
  expect([beads(), play.prop('closing-door-door').phase]).toEqual([0, 'off']);
});
