import { expect, test } from 'vitest';
import { Threats } from '../../../src/render/overhead/threats.ts';
import { fightOf } from '../../../src/sim/bosses/state.ts';
import { heroOf } from '../../../src/sim/state.ts';
import { run, spawn, startGame } from '../../support/game.ts';
import { recordingPainter, screenBehind } from './support.ts';

/** The markers for one monster, which is chasing the hero or, given a phase, winding up the move with that clip. */
async function markersFor(kind, x, z, { clip, phase = 0 } = {}) {
  const game = await startGame();
  const monster = Object.assign(spawn(game, kind, x, z), { state: 'chase', targetId: game.state.heroId });
  if (clip) {
    const move = monster.rules.attacks.flatMap(({ moves }) => moves).find((each) => each.clip === clip);
    monster.state = 'attack';
    Object.assign(monster.action, { move, stage: 'windUp' });
    monster.animation.phase = phase;
  }
  const painter = recordingPainter();
  new Threats(painter, screenBehind(heroOf(game.state).position)).paint(game.state);
  return Object.fromEntries(painter.painted.map((painted) => [painted.icon ?? 'disc', painted]));
}

test('an attacker in view has no marker', async () => {
  expect(await markersFor('cactus', 1, 6, { clip: 'attack1' })).toEqual({});
});

test('a marker stands on the side of its attacker and points at it', async () => {
  // Looking along +z, +x is on the left.
  const [left, behind] = [await markersFor('cactus', 11, 0), await markersFor('cactus', 0, -10)];
  expect(left.chevron.x).toBeLessThan(844 / 4);
  expect(left.chevron.turn).toBeCloseTo(-Math.PI / 2, 1);
  expect(behind.chevron.y).toBeGreaterThan(390 * 0.75);
});

test('a wind-up makes the marker larger and red, and a ring closes on it', async () => {
  const chasing = await markersFor('cactus', 0, -10);
  const early = await markersFor('cactus', 0, -10, { clip: 'attack1' });
  const late = await markersFor('cactus', 0, -10, { clip: 'attack1', phase: 0.33 });
  expect(chasing.ring).toBeUndefined();
  expect(early.disc.width).toBeGreaterThan(chasing.disc.width);
  expect(early.disc.ink).not.toBe(chasing.disc.ink);
  expect(late.ring.size).toBeLessThan(early.ring.size);
});

test('an archer is marked as one, from farther off than a brawler', async () => {
  expect(await markersFor('archer', 0, -25, { clip: 'shoot' })).toHaveProperty('bow');
  expect(await markersFor('cactus', 0, -25)).toEqual({});
});

test('a shaman that only heals raises no alarm', async () => {
  expect(await markersFor('shaman', 0, -10, { clip: 'heal' })).not.toHaveProperty('ring');
  expect(await markersFor('shaman', 0, -10, { clip: 'cast' })).toHaveProperty('ring');
});

test('a boss is marked while its fight is on, and not while it sleeps', async () => {
  const game = await startGame();
  const golem = spawn(game, 'golem', 0, -25);
  const icons = () => {
    const painter = recordingPainter();
    new Threats(painter, screenBehind(heroOf(game.state).position)).paint(game.state);
    return painter.painted.map(({ icon }) => icon);
  };
  run(game, 2);
  expect(icons()).toEqual([]);
  fightOf(game.state, golem.id).stage = 'fighting';
  expect(icons()).toContain('skull');
});

test('an attacker that has faded out in front of the camera is marked', async () => {
  expect(await markersFor('cactus', 0, -4.2, { clip: 'attack1' })).toHaveProperty('claws');
});
