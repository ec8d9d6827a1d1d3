import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { flatDistance, vec3 } from '../../../src/core/vector.ts';
import { Findings } from '../../../src/debug/inspector/findings.ts';
import { Button } from '../../../src/sim/intent.ts';
import { addSpecies, press, run, runUntil, spawn, startGame } from '../../support/game.ts';

const started = [];
afterEach(() => {
  for (const game of started.splice(0)) game.dispose();
});

async function inspect(level = 'arena') {
  const game = await startGame({ level });
  started.push(game);
  game.run({ type: 'invulnerable', on: true });
  const findings = new Findings(game);
  const last = ({ id }, aspect = 'state') => findings.journal.of(id).findLast((each) => each.aspect === aspect);
  const ask = (...ends) => {
    findings.ends.value = ends.map(([x, z]) => vec3(x, game.terrain.groundBelow(x, 100, z), z));
    return findings.answer;
  };
  return { game, findings, last, ask };
}

test('watching changes neither the state nor the recording', async () => {
  const { game, findings, ask } = await inspect();
  const unwatched = await startGame();
  started.push(unwatched);
  unwatched.run({ type: 'invulnerable', on: true });
  for (const each of [game, unwatched]) {
    for (const [rank, kind] of ['mushroom', 'archer', 'shaman', 'wyrm'].entries()) spawn(each, kind, rank * 2, 9);
    for (let round = 0; round < 20; round++) {
      press(each, [Button.attack, Button.jump, Button.skill, Button.blink][round % 4]);
      run(each, 30, { moveX: round % 3 ? 0 : 1 });
      if (each === game) ask([0, 0], [-50, round]);
    }
  }
  const notes = [...game.state.monsters, ...game.state.characters].flatMap(({ id }) => findings.journal.of(id));
  expect(notes.length).toBeGreaterThan(40);
  for (const { words } of notes) expect(words).toMatch(/^(?!.*(undefined|NaN)).{8,}/);
  expect(game.recording()).toBe(unwatched.recording());
  findings.dispose();
  expect(game.site.probe).toBeUndefined();
});

describe('reasons', () => {
  test('a monster sees the hero in front, and hears her behind', async () => {
    const { game, last } = await inspect();
    const [facing, turned] = [spawn(game, 'mushroom', 0, 10), spawn(game, 'mushroom', 4, 0)];
    turned.yaw += Math.PI;
    run(game, 11);
    expect(last(facing)).toMatchObject({ from: 'idle', to: 'chase', why: 'seen' });
    expect(last(facing).words).toMatch(/Saw hero\s#1 at 10\sm; its view.rangeMetres is 12/);
    expect(last(turned).why).toBe('heard');
    runUntil(game, () => turned.state === 'attack');
    expect(last(turned).why).toBe('inRange');
    game.run({ type: 'hit', id: turned.id, damage: 1e6 });
    expect(last(turned)).toMatchObject({ to: 'dead', why: 'killed' });
  });

  test.each([
    ['noFoe', {}, [0, -20]],
    ['leashed', { leashMetres: 3 }, [0, 0]],
  ])('a chase that ends for %s says so', async (why, changes, [x, z]) => {
    const { game, last } = await inspect();
    addSpecies(game, 'tested', 'mushroom', changes);
    const monster = spawn(game, 'tested', 0, 10);
    run(game, 11);
    game.run({ type: 'teleport', x, z });
    runUntil(game, () => monster.state === 'return');
    expect(last(monster)).toMatchObject({ from: 'chase', why });
    runUntil(game, () => monster.state === 'idle');
    expect(last(monster).why).toBe('home');
  });

  test("a boss's stages and a fighter's states and strategy have theirs", async () => {
    const { game, last } = await inspect();
    const [hero] = game.state.characters;
    press(game, Button.jump);
    expect(last(hero)).toMatchObject({ to: 'jump', words: 'Its player pressed jump' });
    runUntil(game, () => hero.state === 'idle');
    expect(last(hero).why).toBe('landed');
    press(game, Button.auto);
    expect(last(hero, 'strategy')).toMatchObject({ from: 'playable', to: 'offensive', why: 'ordered' });
    const boss = spawn(game, 'golem', 0, 8);
    run(game, 2);
    expect(last(boss, 'stage')).toMatchObject({ from: 'dormant', to: 'entrance', why: 'approached' });
    game.run({ type: 'teleport', x: -60, z: -20 });
    run(game, 1);
    expect(last(boss, 'stage')).toMatchObject({ to: 'withdrawing', why: 'deserted' });
  });
});

test('the heat map marks a monster that cannot get at its target, and not one that can', async () => {
  const { game, findings, last } = await inspect();
  const monster = spawn(game, 'mushroom', 20, -28);
  game.run({ type: 'teleport', x: 24, z: -28 });
  game.run({ type: 'hit', id: monster.id });
  run(game, 31);
  expect(findings.stuck.spots.size).toBe(0);
  game.run({ type: 'teleport', x: 28, z: -28 });
  runUntil(game, () => monster.state === 'return');
  expect(last(monster).why).toBe('unreachable');
  const [spot] = findings.stuck.spots.values();
  expect(spot).toMatchObject({ kind: 'mushroom', plight: 'cutOff' });
  expect(flatDistance(spot.position, monster.position)).toBeLessThan(1.5);
});

describe('routes', () => {
  test('there is one exactly where the game has one, and it is no shorter than its corners', async () => {
    const { game, findings, ask } = await inspect();
    const place = fc.tuple(fc.integer({ min: -70, max: 70 }), fc.integer({ min: -70, max: 70 }));
    fc.assert(
      fc.property(place, place, (from, to) => {
        const answer = ask(from, to);
        const corners = game.path(...findings.ends.value);
        expect(answer.found === 'route').toBe(corners !== null);
        if (!corners) return;
        const metres = corners.reduce((sum, corner, i) => sum + flatDistance(corner, corners[i - 1] ?? corner), 0);
        expect(answer.walk.metres).toBeGreaterThan(metres * 0.99);
        expect(flatDistance(answer.walk.points.at(-1), corners.at(-1))).toBeLessThan(0.1);
      }),
      { seed: 7, numRuns: 60 },
    );
  });

  test('it names the end that is off the navmesh', async () => {
    const { ask } = await inspect();
    expect(ask([0, 0], [28, -28])).toMatchObject({ found: 'offMesh', end: 1, ground: { is: 'unmeshed' } });
    expect(ask([28, -28], [0, 0]).end).toBe(0);
  });

  test('it names the closed barrier in the way, and is asked again when that opens', async () => {
    const { game, findings } = await inspect('grass-shrine');
    const door = findings.areas.gates.find(({ prop }) => prop.rules.id === 'pond-door');
    const { x, y, z } = door.prop.position;
    findings.ends.value = [vec3(x, y, z + 4), vec3(x, y, z - 4)];
    expect(findings.answer).toMatchObject({ found: 'apart', gates: [{ prop: { rules: { id: 'pond-door' } } }] });
    game.surface.setOpen({ regions: door.regions, open: false }, true);
    run(game, 1);
    expect(findings.answer.walk.metres).toBeCloseTo(8, 0);
    findings.ends.value = [vec3(x, y, z + 4), vec3(0, y, -1)];
    expect(findings.answer.found).toBe('apart');
  });
});

test('an element can be applied to a prop, by a command that the recording holds', async () => {
  const { game } = await inspect();
  const torch = game.state.props.all.find(({ rules }) => rules.id === 'torch');
  const { x, y, z } = torch.position;
  game.run({ type: 'touch', at: [x, y + 1, z], element: 'fire' });
  run(game, 2);
  expect(torch.phase).toBe('on');
  expect(game.recording()).toContain('"touch"');
});
