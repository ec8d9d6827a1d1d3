import { gzipSync } from 'node:zlib';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { Stow } from '../../src/render/actors/character/stow.ts';
import { jointIndex } from '../../src/render/actors/model.ts';
import { Rig } from '../../src/render/actors/rig.ts';
import { startGame } from '../support/game.ts';
import { bakedModel, modelNamed } from '../support/models.ts';

const { content } = await startGame();

const models = { hero: await modelNamed('hero'), ranger: await modelNamed('ranger'), mage: await modelNamed('mage') };
const where = (rig, name) => rig.headOf(jointIndex(rig.model, name), new Vector3());

/** Every `clip` named anywhere in some data. */
function clipsIn(data) {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) => (key === 'clip' ? [value] : clipsIn(value)));
}

describe.each(Object.keys(models))('the %s', (name) => {
  const model = models[name];
  const rig = new Rig(model);

  test('has a clip for each of its moves, all that the hero moves by, and all her faces', () => {
    const ofHerMoves = [...clipsIn(content.fighters.get('hero')), 'hammer'];
    const shared = [...models.hero.clips.keys()].filter((clip) => !ofHerMoves.includes(clip));
    expect([...model.clips.keys()]).toEqual(
      expect.arrayContaining([...shared, ...clipsIn(content.fighters.get(name))]),
    );
    expect(model.atlas.expressions).toEqual(models.hero.atlas.expressions);
  });

  test('stands on the ground, holds the glider where she does, and swims with its head out', () => {
    expect(where(rig.play('ready', 0), 'toeL').y).toBeCloseTo(0.02, 1);
    const handles = where(new Rig(models.hero).play('glide', 0), 'handL');
    expect(where(rig.play('glide', 0), 'handL').distanceTo(handles)).toBeLessThan(0.05);
    for (const clip of ['swim', 'stroke']) expect(where(rig.play(clip, 0), 'skull').y).toBeGreaterThan(1.15);
  });

  test('is small enough to download', async () => {
    expect(gzipSync(await bakedModel(name)).length).toBeLessThan(name === 'hero' ? 266_000 : 300_000);
  });
});

test("the bow's string is drawn to his hand, and snaps back as the arrow leaves", () => {
  const rig = new Rig(models.ranger);
  const drawnMetres = (clip, phase) => where(rig.play(clip, phase), 'string').distanceTo(where(rig, 'bow'));
  for (const clip of ['attack1', 'attack2', 'attack3', 'attack4', 'charged', 'skill1', 'skill2', 'skill3', 'burst']) {
    expect(drawnMetres(clip, 0.32), clip).toBeGreaterThan(0.45);
    expect(where(rig, 'handR').distanceTo(where(rig, 'string')), clip).toBeLessThan(0.12);
    expect(drawnMetres(clip, 0.352), clip).toBeLessThan(0.25);
  }
});

test('a stowed bow takes its string with it', () => {
  const rig = new Rig(models.ranger).play('idle', 0);
  new Stow(rig).apply(1);
  expect(where(rig, 'bow').distanceTo(where(rig, 'bowStowed'))).toBeLessThan(0.001);
  expect(where(rig, 'string').distanceTo(where(rig, 'bow'))).toBeLessThan(0.2);
});
