import { expect, test } from 'vitest';
import { ELEMENT_COLOURS, ELEMENTS } from '../../../../src/content/elements.ts';
import { triangleBudget } from '../../../../src/render/actors/crowd/detail.ts';
import { createRepertoire } from '../../../../src/render/actors/crowd/repertoire.ts';
import { run, spawn, startGame } from '../../../support/game.ts';
import { watch } from './support.ts';

const KINDS = ['mushroom', 'cactus', 'water-slime', 'fire-slime', 'shieldbearer', 'archer', 'shaman'];

/** A species' repertoire, from its recipe's list of clips alone. Each reel is named after its clip. */
async function repertoireOf(name, species) {
  const { default: recipe } = await import(`../../../../assets/models/${species.model}/model.ts`);
  const clips = new Map(Object.entries(recipe.clips).map(([clip, timing]) => [clip, { ...timing, clip }]));
  return createRepertoire(name, species, { name: species.model, clips, atlas: { expressions: [] } }, { byClip: clips });
}

test('every species and every elite finds its clips', async () => {
  const { species } = (await startGame()).content;
  for (const [name, rules] of species) {
    for (const each of [rules, rules.elite ?? rules]) expect((await repertoireOf(name, each)).usual.idle).toBeDefined();
  }
});

test('a variant plays the clips that it names, and a name that the model lacks is reported', async () => {
  const slime = (await startGame()).content.species.get('water-slime');
  const { usual } = await repertoireOf('variant', { ...slime, clips: { leap: 'leapSpin', run: 'drift' } });
  expect([usual.byClip.get('leap').clip, usual.gaits.run.clip, usual.gaits.walk.clip]).toEqual([
    'leapSpin',
    'drift',
    'walk',
  ]);
  await expect(repertoireOf('variant', { ...slime, clips: { leap: 'vault' } })).rejects.toThrow(
    'The species "variant" needs the clip "vault"',
  );
});

test('a shieldbearer has other clips while its shield is down', async () => {
  const brute = (await startGame()).content.species.get('shieldbearer');
  const { usual, unshielded } = await repertoireOf('shieldbearer', brute);
  expect([usual.ready.clip, unshielded.ready.clip, unshielded.idle.clip]).toEqual(['ready', 'readyOpen', 'idle']);
});

test("each slime shows its own element's crest, and an elite a crown and a halo", async () => {
  const game = await startGame();
  const kinds = ELEMENTS.map((element) => `${element}-slime`);
  const draw = await watch(game, {}, kinds);
  for (const [index, kind] of kinds.entries())
    game.run({ type: 'spawn', kind, x: index * 2 - 4, z: 8, elite: index === 0 });
  const figures = draw('slime').figures.toSorted((a, b) => a.x - b.x);
  expect(figures.map(({ pieces }) => pieces.slice(1).join())).toEqual(['water,elite', ...ELEMENTS.slice(1)]);
  expect(figures.map(({ haloed }) => haloed)).toEqual([true, false, false, false, false]);
  expect(new Set(figures.map(({ tint }) => tint)).size).toBe(ELEMENTS.length);
});

test('a shield chars as it burns, and is then not drawn', async () => {
  const game = await startGame();
  const draw = await watch(game, {}, ['shieldbearer']);
  const brute = spawn(game, 'shieldbearer', 0, 20);
  const figure = () => draw('shieldbearer').figures[0];
  expect(figure()).toMatchObject({ pieces: ['body', 'shield'], burnt: 0 });
  game.run({ type: 'hit', id: brute.id, element: 'fire' });
  const { burnTicks } = brute.rules.traits.shield;
  run(game, Math.round(burnTicks / 2));
  expect(figure().burnt).toBeCloseTo(0.5, 1);
  run(game, burnTicks);
  expect(figure().pieces).toEqual(['body']);
});

test('a boss is drawn at its true size, stays solid before the hero, and eases into a new element', async () => {
  const game = await startGame();
  const draw = await watch(game, {}, ['wyrm']);
  const wyrm = spawn(game, 'wyrm', 0, -4);
  const figure = () => draw('wyrm').figures[0];
  expect(figure()).toMatchObject({ scale: wyrm.rules.scale, opacity: 1, tunnelled: true });
  const tintAfter = (ticks) => {
    run(game, ticks);
    wyrm.element = 'fire';
    return `#${figure().tint}`;
  };
  expect(tintAfter(2)).not.toBe(ELEMENT_COLOURS.fire);
  expect(tintAfter(30)).toBe(ELEMENT_COLOURS.fire);
});

test('200 monsters of six models take at most four calls a model, within the triangle budget', async () => {
  const game = await startGame();
  const draw = await watch(game, {}, KINDS);
  const { calls: scenery } = draw();
  for (let i = 0; i < 200; i++) spawn(game, KINDS[i % KINDS.length], (i % 16) - 8, 2 + i / 10);
  const { calls, triangles, figures } = draw();
  expect(calls - scenery).toBeLessThanOrEqual(24);
  expect(triangles).toBeLessThanOrEqual(triangleBudget('medium', figures.length));
});
