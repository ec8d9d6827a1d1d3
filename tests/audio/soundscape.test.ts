import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BANK } from '../../assets/sounds/index.ts';
import { BREATH_SECONDS, PATIENCE } from '../../src/audio/conductor.ts';
import { CUES } from '../../src/audio/cues/index.ts';
import { REACTIONS } from '../../src/audio/cues/names.ts';
import { Ground } from '../../src/audio/ground.ts';
import { Bus } from '../../src/audio/orders.ts';
import { MOST_A_FRAME } from '../../src/audio/speaker.ts';
import { familyOf, voiceOf } from '../../src/audio/voices.ts';
import { ELEMENTS } from '../../src/content/elements.ts';
import { heightAt } from '../../src/content/heightfield.ts';
import { soilsOf } from '../../src/content/soil.ts';
import { Button } from '../../src/sim/intent.ts';
import { filesIn } from '../../tools/bake/sources.ts';
import { shippedResources } from '../support/content.ts';
import { addSpecies, run, spawn, startArena, startGame, structure } from '../support/game.ts';
import { eavesdrop } from './support.ts';

const tap = (button) => ({ pressed: button, held: 0 });

test('every type of event has a sound, or is silent on purpose', () => {
  const source = filesIn('src/sim')
    .filter((file) => file.endsWith('/events.ts'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
  const types = [...source.matchAll(/\btype:([\s|]*'\w+')+/g)].flatMap(([union]) => union.match(/(?<=')\w+(?=')/g));
  expect(types).toContain('damaged');
  expect(
    types.filter((type) => !(type in CUES)),
    'Add these to src/audio/cues',
  ).toEqual([]);
});

test('the eleven reactions have a sound each', () => {
  expect(new Set(Object.values(REACTIONS)).size).toBe(11);
});

test('the hero is heard running, jumping, blinking, striking and casting', async () => {
  const { game } = await startArena();
  const { play } = eavesdrop(game);
  const steps = play(120, { moveX: 1 }).filter((name) => name.startsWith('step'));
  expect(steps.length).toBeGreaterThanOrEqual(5);
  expect(steps.length).toBeLessThanOrEqual(8);
  expect(play(60, tap(Button.jump))).toEqual(expect.arrayContaining(['jump', 'land']));
  expect(play(30, tap(Button.blink))).toContain('blink');
  const combo = Array.from({ length: 12 }, () => play(10, tap(Button.attack))).flat();
  expect(combo).toEqual(expect.arrayContaining(['draw', 'slash1', 'slash2', 'slash3', 'slash4']));
  play(60);
  for (const element of ELEMENTS.toReversed()) {
    expect(play(70, { element })).toContain(`${element}Switch`);
    expect(play(70, tap(Button.skill))).toEqual(expect.arrayContaining([`${element}Gather`, `${element}Skill`]));
  }
});

test('a burst ducks the music, as a menu does, and each volume moves only its own part', async () => {
  const { game, hero } = await startArena();
  const { play, heard, host } = eavesdrop(game);
  const usual = [...heard.volumes];
  game.run({ type: 'energy', amount: hero.rules.burst.energy.max });
  expect(play(20, tap(Button.burst))).toContain('burstRise');
  expect(heard.volumes[Bus.music]).toBeLessThan(usual[Bus.music] / 2);
  expect(play(240)).toContain('waterBurst');
  expect(heard.volumes).toEqual(usual);

  host.settings.values.effectsVolume = 0;
  play(10);
  expect(heard.volumes).toEqual(usual.with(Bus.effects, 0));
  game.run({ type: 'pause', on: true });
  expect(play(10)).toEqual(['open']);
  expect(heard.volumes[Bus.music]).toBeLessThan(usual[Bus.music] / 2);
  expect(play(300)).toEqual([]);
});

test('a sound is on the side of the view where it happens, fainter with distance, and unheard from afar', async () => {
  const { game } = await startArena();
  const { soundscape, heard, host, play } = eavesdrop(game);
  const from = (x, z) => {
    play(30);
    soundscape.speaker.play('splinter', { x, y: 0, z });
    return play(1).includes('splinter') ? heard.effects.findLast(({ name }) => name === 'splinter') : null;
  };
  // Facing +z, +x is on the left.
  expect(from(6, 0).pan).toBeLessThan(-0.5);
  host.ears.yaw = Math.PI;
  expect(from(6, 0).pan).toBeGreaterThan(0.5);
  expect(from(0, -20).gain).toBeLessThan(from(0, -5).gain / 2);
  expect(from(0, 10).remoteness).toBeGreaterThan(from(0, -10).remoteness);
  expect(from(0, 80)).toBeNull();
});

test('a crowd gives a few orders a frame, and stepping by hand saves none up', async () => {
  const { game } = await startArena();
  const { heard, frame, play } = eavesdrop(game);
  game.run({ type: 'invulnerable', on: true });
  const ids = Array.from(
    { length: 60 },
    (_, i) => spawn(game, ['mushroom', 'cactus'][i % 2], (i % 8) - 4, 3 + i / 8).id,
  );
  for (const [i, id] of ids.entries())
    for (const element of [ELEMENTS[i % 4], ELEMENTS[i % 5]]) game.run({ type: 'hit', id, element, damage: 1 });
  expect(play(1)).toHaveLength(MOST_A_FRAME);

  for (const id of ids) game.run({ type: 'hit', id, damage: 1e6 });
  run(game, 600);
  heard.effects.length = 0;
  frame();
  expect(heard.effects.filter(({ name }) => /hit|Death/.test(name))).toEqual([]);
});

test('a monster is heard to notice, wind up and die, and its blow is announced before it lands', async () => {
  const { game } = await startArena();
  const { play } = eavesdrop(game);
  const { id } = spawn(game, 'mushroom', 0, 2.5);
  const names = play(240);
  const order = ['spriteNotice', 'spriteWindUp', 'glint', 'hurt'];
  expect([...new Set(names.filter((name) => order.includes(name)))]).toEqual(order);
  game.run({ type: 'hit', id, damage: 1e6 });
  expect(play(120)).toEqual(expect.arrayContaining(['spriteDeath', 'vanish']));
});

test('a species gets its voice from its data alone', async () => {
  const { game } = await startArena();
  const { species } = game.content;
  const kinds = ['fire-slime', 'wind-slime', 'mushroom', 'cactus', 'shieldbearer', 'archer', 'shaman', 'golem', 'wyrm'];
  const families = ['jelly', 'jelly', 'sprite', 'timber', 'brute', 'rascal', 'mystic', 'stone', 'dragon'];
  expect(kinds.map((kind) => familyOf(species.get(kind)))).toEqual(families);
  addSpecies(game, 'ogre', 'mushroom', { heightMetres: 3, weight: 4 });
  expect(voiceOf('ogre', species.get('ogre'))).toMatchObject({
    death: 'bruteDeath',
    pitch: expect.toSatisfy((pitch) => pitch < 0.8),
  });
  for (const [kind, rules] of species) {
    const { notice, windUp, hurt, death, step, hit, roar } = voiceOf(kind, rules);
    for (const name of [notice, windUp, hurt, death, step, hit, roar]) expect(BANK.effects).toHaveProperty(name);
  }
});

test('battle music outlasts a lull, rests, and gives way to the place', async () => {
  const { game } = await startArena();
  const { play, heard } = eavesdrop(game);
  game.run({ type: 'invulnerable', on: true });
  const skirmish = () => {
    const { id } = spawn(game, 'mushroom', 0, 2.5);
    play(90);
    game.run({ type: 'hit', id, damage: 1e6 });
  };
  skirmish();
  play(PATIENCE.lull * 30);
  skirmish();
  expect(heard.themes).toEqual(['meadow', 'battle']);
  play((PATIENCE.lull + BREATH_SECONDS + 1) * 60);
  expect(heard.themes).toEqual(['meadow', 'battle', null, 'meadow']);
});

test("the wyrm's music rises with its phases, and ends in triumph", async () => {
  const game = await startGame({ level: 'eyrie' });
  const { play, heard } = eavesdrop(game);
  game.run({ type: 'invulnerable', on: true });
  game.run({ type: 'teleport', x: 0, z: 8 });
  expect(play(400)).toContain('dragonRoar');
  const [fight] = game.state.bosses.fights;
  for (const phase of [1, 2]) {
    fight.phase = phase;
    play(10);
  }
  const wyrm = game.state.monsters.find(({ id }) => id === fight.actorId);
  Object.assign(wyrm.health, { hp: 0, life: 'dying' });
  expect(play(30)).toContain('dragonDeath');
  expect(heard.themes.slice(-4)).toEqual(['wyrm1', 'wyrm2', 'wyrm3', null]);
  expect(heard.stingers).toEqual(['triumph']);
});

test('the island sounds of its places, its hours and its weather', async () => {
  const game = await startGame({ level: 'island' });
  const { play, heard, soundscape } = eavesdrop(game);
  const visit = ([x, z]) => {
    game.run({ type: 'teleport', x, z });
    soundscape.conductor.startAfresh();
    play(8);
    return { ...heard.beds, theme: heard.themes.at(-1) };
  };
  const middleOf = (id) =>
    ({
      meadow: [-70, 170],
      lake: [10, -20],
      forest: [-296, 40],
      desert: [350, 0],
      peaks: [-50, -300],
      village: [6, 262],
    })[id];
  const ids = ['meadow', 'lake', 'forest', 'desert', 'peaks', 'village'];
  const places = Object.fromEntries(ids.map((id) => [id, visit(middleOf(id))]));
  expect(ids.map((id) => places[id].theme)).toEqual(ids);
  expect(places.village.murmur).toBeGreaterThan(0.2);
  expect(places.peaks.gale).toBeGreaterThan(places.meadow.gale + 0.3);
  expect(places.meadow).toMatchObject({ surf: 0, falls: 0, crickets: 0, rainLeft: 0 });
  expect(visit(structure(game, 'south-pier').to).surf).toBeGreaterThan(0.6);
  expect(visit([-55, 25]).falls).toBeGreaterThan(0.5);

  game.run({ type: 'time', hours: 23 });
  expect(visit(middleOf('meadow'))).toMatchObject({
    theme: 'meadowNight',
    crickets: expect.toSatisfy((gain) => gain > 0.2),
  });
  game.run({ type: 'weather', kind: 'rain' });
  expect(visit(middleOf('meadow'))).toMatchObject({ rainLeft: 1, crickets: 0 });

  // A step over a border and back changes nothing.
  visit([6, 262]);
  const changes = heard.themes.length;
  for (const z of [195, 230, 195, 230]) {
    game.run({ type: 'teleport', x: 2, z });
    play(PATIENCE.place * 40);
  }
  expect(heard.themes).toHaveLength(changes);

  const ground = new Ground(game.level, soilsOf(await shippedResources().load('scenery/island', 'The test')));
  const stepAt = (x, z, y = heightAt(game.level.heightfield, x, z)) => ground.stepAt({ x, y, z });
  const pier = structure(game, 'south-pier').to;
  expect([
    stepAt(-70, 170),
    stepAt(4, 190),
    stepAt(6, 262),
    stepAt(-14, 62.5),
    stepAt(...pier, 2),
    stepAt(...pier, -0.4),
  ]).toEqual(['stepGrass', 'stepEarth', 'stepStone', 'stepSand', 'stepWood', 'stepWater']);
});

test('a shrine has its own theme, a ringing hall and stone underfoot', async () => {
  const { play, heard } = eavesdrop(await startGame({ level: 'water-shrine' }));
  expect(play(40, { moveZ: -1 })).toContain('stepStone');
  expect(heard).toMatchObject({ themes: ['water'], echoes: true, beds: { vault: 1, drips: 1, surf: 0, leaves: 0 } });
});
