import { Extension, NodeIO } from '@gltf-transform/core';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { FIGHTER_CLIPS, FIGHTER_LOOPS } from '../../src/render/actors/clip-names.ts';
import { jointIndex, withStandIns } from '../../src/render/actors/model.ts';
import { FINISHES, MARKS } from '../../src/render/actors/model-format.ts';
import { Rig } from '../../src/render/actors/rig.ts';
import { bakeArtistsModel } from '../../tools/bake/models/artist/index.ts';
import { factsOf } from '../../tools/bake/models/facts.ts';
import { checkClips } from '../../tools/check/clips.ts';
import { sampleFigure, WALK_METRES } from '../../tools/sample-model/figure.ts';
import { shippedContent } from '../support/content.ts';
import { parseInNode } from '../support/models.ts';

async function artistsFigure({ clips = ['Idle'], edit = (_document) => {} }) {
  const document = await sampleFigure(clips);
  edit(document);
  const used = document.getRoot().listExtensionsUsed();
  return new NodeIO().registerExtensions(used.map((each) => each.constructor)).writeBinary(document);
}

const HERO_CLIPS = ['Idle', 'Walk', 'Jog', 'Jump', 'Hit', 'Dead', 'Attack1', 'Attack2', 'Attack3', 'Attack4'];
const file = await artistsFigure({ clips: HERO_CLIPS });
const baked = await bakeArtistsModel(file);
const model = await parseInNode(baked);
const content = await shippedContent();
const placeOf = (rig, bone) => rig.headOf(jointIndex(model, bone), new Vector3());

test('an exported figure comes out in metres and upright, with its limbs known by the game’s names', () => {
  expect(model.size.y).toBeCloseTo(1.7, 1);
  const rig = new Rig(model);
  expect(placeOf(rig, 'footL').distanceTo(new Vector3(0.1, 0.07, 0))).toBeLessThan(0.002);
  expect(placeOf(rig, 'handR').distanceTo(new Vector3(-0.3, 0.85, 0))).toBeLessThan(0.002);
  expect(new Vector3().setFromMatrixColumn(rig.matrices[jointIndex(model, 'head')], 2).z).toBeCloseTo(1);
  expect(model.joints[jointIndex(model, 'sword')].tip.length()).toBeCloseTo(0.8, 1);
});

test('it gets levels of detail, one texture, and the looks that its materials name', () => {
  const triangles = model.geometries.map(({ index }) => index.count / 3);
  expect(triangles[0]).toBeGreaterThan(1500);
  expect(triangles.at(-1)).toBeLessThanOrEqual(315);
  expect(model.atlas).toMatchObject({ use: 'multiply', columns: 1 });
  const { surface } = model.geometries[0].attributes;
  const looks = Array.from({ length: surface.count }, (_, at) => `${FINISHES[surface.getX(at)]} ${surface.getW(at)}`);
  expect(new Set(looks)).toEqual(new Set([`cloth ${MARKS.tinted}`, 'face 0', 'metal 0']));
});

test('its clips move it as they did, and a walk that travels is walked on the spot at that stride', () => {
  const walk = model.clips.get('walk');
  expect([walk.seconds, walk.strideMetres]).toEqual([expect.closeTo(1), expect.closeTo(WALK_METRES)]);
  const rig = new Rig(model);
  for (const phase of [0, 0.5, 1]) expect(placeOf(rig.play('walk', phase), 'thighL').z).toBeCloseTo(0, 2);
  const apart = placeOf(rig.play('walk', 0.25), 'footL').z - placeOf(rig, 'footR').z;
  expect(Math.abs(apart)).toBeCloseTo(2 * 0.83 * Math.sin(0.7), 1);
});

test('a file that the bake has made is taken as it is', async () => {
  expect(Buffer.compare(await bakeArtistsModel(baked), baked)).toBe(0);
});

test('a fighter with the fewest clips has one for everything that the game plays', () => {
  const { clips } = withStandIns(model, FIGHTER_CLIPS, FIGHTER_LOOPS);
  expect(Object.keys(FIGHTER_CLIPS).filter((clip) => !clips.has(clip))).toEqual([]);
  expect(clips.get('sprint').frames).toBe(clips.get('jog').frames);
  expect([clips.get('guard').loop, clips.get('block').loop]).toEqual([true, false]);
});

const reportOn = (name, facts) =>
  checkClips(content, (each) =>
    each === name ? { file: `${name}/model.glb`, ...factsOf(baked), ...facts } : undefined,
  );

test('the check names the file and all the clips that it lacks, and says what stands in for the rest', () => {
  expect(reportOn('hero')).toEqual({
    problems: [],
    notes: [expect.stringMatching(/^hero\/model.glb: .*sprint \(jog\)/)],
  });
  expect(
    reportOn('hero', { clips: ['idle', 'wlak', 'jog', 'attack1', 'attack2', 'attack4', 'hit', 'jump'] }).problems,
  ).toEqual([
    expect.stringMatching(
      /^hero\/model.glb: Missing clips: "walk" \(is it "wlak"\?\), "dead", "attack3", for .*hero.json/,
    ),
  ]);
  expect(reportOn('mushroom').problems).toEqual([expect.stringContaining('Missing clips: "run", "stunned", "spores"')]);
  expect(reportOn('golem').problems).toEqual([
    expect.stringMatching(/"dormant", "entrance", "roar", "toppled", .*"slam"/),
  ]);
  expect(reportOn('smith', { clips: [] }).problems).toEqual([
    expect.stringContaining('Missing clips: "idle", "walk", for'),
  ]);
  expect(reportOn('smith', { heightMetres: 170 }).problems).toEqual([expect.stringContaining('170 m tall')]);
});

/** Only its name is written. */
class Draco extends Extension {
  static EXTENSION_NAME = 'KHR_draco_mesh_compression';
  extensionName = Draco.EXTENSION_NAME;
  write = () => this;
}

test('beside a recipe, a clip that the data misspells is named where it is written', () => {
  const slime = content.species.get('slime');
  const species = new Map([['imp', { ...slime, elite: undefined, clips: { wlak: 'run', idle: 'idel' } }]]);
  const facts = { file: 'model.ts', heightMetres: 1, clips: 'idle walk run hit stunned dead leap spit'.split(' ') };
  expect(checkClips({ ...content, species }, (name) => (name === 'slime' ? facts : undefined)).problems).toEqual([
    'assets/data/species/imp.json: clips.wlak: There is no clip "wlak". Did you mean "walk"?',
    'assets/data/species/imp.json: clips.idle: There is no clip in model.ts named "idel". Did you mean "idle"?',
  ]);
});

const withJson = (from, to) => Buffer.from(Buffer.from(file).toString('latin1').replace(from, to), 'latin1');
const edited = (edit) => artistsFigure({ edit: (document) => edit(document.getRoot(), document) });

test.each([
  ['It is empty', () => new Uint8Array()],
  ['It is not a binary glTF', () => Buffer.from('Kaydara FBX Binary  \0 and so on')],
  ['as a .gltf file is', () => Buffer.from('{ "asset": { "version": "2.0" } }')],
  ['Git LFS', () => Buffer.from('version https://git-lfs.github.com/spec/v1')],
  ['cut short', () => file.subarray(0, file.length - 100)],
  ['data is damaged', () => withJson('"accessors":[', '"accessors":{')],
  ['Draco', () => edited((_, document) => document.createExtension(Draco))],
  ['no triangles', () => edited((root) => root.listMeshes().map((mesh) => mesh.dispose()))],
  ['"cap" is damaged', () => edited((root) => root.listTextures()[0].setImage(new Uint8Array(40)))],
  ['Two clips are named "idle"', () => artistsFigure({ clips: ['Idle', 'idle'] })],
])('an unreadable file is refused: %s', async (words, make) => {
  await expect(bakeArtistsModel(await make())).rejects.toThrow(words);
});
