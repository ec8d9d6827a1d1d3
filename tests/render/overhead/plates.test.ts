import { expect, test } from 'vitest';
import { Announcer } from '../../../src/render/overhead/announcer.ts';
import { FighterPlates } from '../../../src/render/overhead/fighters.ts';
import { ELEMENT_EMBLEMS } from '../../../src/render/overhead/inks.ts';
import { Plates } from '../../../src/render/overhead/plates.ts';
import { LOOKS } from '../../../src/render/overhead/popup-looks.ts';
import { actorById, heroOf } from '../../../src/sim/state.ts';
import { run, spawn, startGame } from '../../support/game.ts';
import { recordingPainter, screenBehind } from './support.ts';

function plateOf(monster) {
  const painter = recordingPainter();
  monster.engaged = true;
  new Plates(painter).paint({ monster, x: 400, y: 100, scale: 1, opacity: 1, health: 1, trail: 1 }, false, 0);
  return painter.painted;
}

const iconsOf = (painted) => painted.flatMap(({ icon }) => icon ?? []);

async function withCompanion() {
  const game = await startGame();
  game.run({ type: 'recruit', kind: 'ranger' });
  const ranger = game.state.characters.find(({ kind }) => kind === 'ranger');
  for (const place of [ranger.position, ranger.previousPosition])
    Object.assign(place, heroOf(game.state).position, { x: 2 });
  return { game, ranger };
}

test("an elite's plate has its level and a crown", async () => {
  const game = await startGame();
  const painted = plateOf(
    actorById(game.state, game.run({ type: 'spawn', kind: 'cactus', x: 0, z: 5, elite: true, level: 7 })),
  );
  expect(painted.map(({ text }) => text)).toContain('Lv.7');
  expect(iconsOf(painted)).toEqual(['crown']);
});

test('a barrier has a segment for each reaction that it can still take', async () => {
  const shaman = spawn(await startGame(), 'shaman', 0, 5);
  Object.assign(shaman.barrier, { element: 'water', strength: 2, fullStrength: 3 });
  expect(plateOf(shaman).filter(({ bar, ink }) => bar && ink === ELEMENT_EMBLEMS.water)).toHaveLength(2);
});

test("a shield's gauge drains as it burns, and goes with it", async () => {
  const game = await startGame();
  const brute = spawn(game, 'shieldbearer', 0, 20);
  const gauge = () => plateOf(brute).findLast(({ bar }) => bar).width;
  const whole = gauge();
  game.run({ type: 'hit', id: brute.id, element: 'fire' });
  const { burnTicks } = brute.rules.traits.shield;
  run(game, Math.round(burnTicks / 2));
  expect(gauge() / whole).toBeCloseTo(0.5, 1);
  expect(iconsOf(plateOf(brute))).toContain('shield');
  run(game, burnTicks);
  expect(iconsOf(plateOf(brute))).not.toContain('shield');
});

test('a wounded companion has a bar, and the played fighter never', async () => {
  const { game, ranger } = await withCompanion();
  const bars = () => {
    const painter = recordingPainter();
    new FighterPlates(painter, screenBehind(heroOf(game.state).position)).paint(game.state, 0);
    return painter.painted.map(({ width }) => width);
  };
  heroOf(game.state).health.hp /= 2;
  expect(bars()).toEqual([]);
  ranger.health.hp /= 4;
  const [track, fill] = bars();
  expect(fill / track).toBeCloseTo(0.25);
});

test("healing has a plus, and a companion's blows are smaller than the player's", async () => {
  const { game, ranger } = await withCompanion();
  const { id: target, position } = spawn(game, 'cactus', 0, 5);
  const heard = [];
  const add = (text, _ink, look) => heard.push([text, look]);
  const announcer = new Announcer({ add, say: add }, game);
  announcer.hear({ type: 'healed', tick: 0, target, amount: 39.6 });
  for (const source of [ranger.id, game.state.heroId])
    announcer.hear({ type: 'damaged', tick: 0, target, source, amount: 12, position });
  expect(heard).toEqual([
    ['+40', LOOKS.healing],
    ['12', LOOKS.aside],
    ['12', LOOKS.blow],
  ]);
});

test("a companion's reactions are named small, and its blocked blows not at all", async () => {
  const { game, ranger } = await withCompanion();
  const { id: target, position } = spawn(game, 'cactus', 0, 5);
  const looks = [];
  const add = (_text, _ink, look) => looks.push(look);
  const announcer = new Announcer({ add, say: add }, game);
  for (const source of [ranger.id, game.state.heroId])
    for (const type of ['reaction', 'blocked'])
      announcer.hear({ type, name: 'bloom', tick: 0, target, source, position });
  expect(looks).toEqual([LOOKS.asideReaction, LOOKS.reaction, LOOKS.blocked]);
});
