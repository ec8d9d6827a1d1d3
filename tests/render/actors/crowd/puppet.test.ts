import { DataUtils, Matrix4, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { Instance } from '../../../../src/render/actors/crowd/instance.ts';
import { Puppet } from '../../../../src/render/actors/crowd/puppet.ts';
import { bakeReels, MAX_ROWS } from '../../../../src/render/actors/crowd/reels.ts';
import { createRepertoire } from '../../../../src/render/actors/crowd/repertoire.ts';
import { jointIndex, parseModel } from '../../../../src/render/actors/model.ts';
import { spawn, startGame } from '../../../support/game.ts';
import { modelNamed } from '../../../support/models.ts';
import { unpainted } from './support.ts';

const baked = new Map();

async function bake(kind) {
  const model = await modelNamed(kind);
  return { model, reels: await bakeReels(model) };
}

/** The speed over the ground of the left foot, in each frame that it is down. */
async function plantedFootSpeeds(kind, velocity) {
  const monster = Object.assign(spawn(await startGame(), kind, 0, 5), {
    state: 'chase',
    yaw: 0,
    previousYaw: 0,
    velocity,
  });
  if (!baked.has(kind)) baked.set(kind, await bake(kind));
  const { model, reels } = baked.get(kind);
  const repertoire = createRepertoire(kind, monster.rules, model, reels);
  const bone = model.bindings.findIndex(({ joint }) => joint === jointIndex(model, 'footL'));
  const sole = new Vector3().setFromMatrixPosition(model.bindings[bone].inverse).negate();
  const soleIn = (row) => {
    const start = (row * model.bindings.length + bone) * 16;
    const matrix = Array.from(reels.texture.image.data.subarray(start, start + 16), DataUtils.fromHalfFloat);
    return sole.clone().applyMatrix4(new Matrix4().fromArray(matrix));
  };

  const [puppet, instance] = [new Puppet().reset(1), new Instance()];
  const track = Array.from({ length: 240 }, (_, frame) => {
    puppet.pose(instance, monster, repertoire, { alpha: 1, seconds: frame / 60, deltaSeconds: 1 / 60 }, frame + 1);
    return soleIn(instance.row)
      .lerp(soleIn(instance.secondRow), instance.secondShare)
      .addScaledVector(velocity, frame / 60);
  });
  return track
    .slice(1)
    .flatMap((now, i) =>
      Math.max(now.y, track[i].y) < sole.y + 0.004 ? [now.clone().sub(track[i]).multiplyScalar(60)] : [],
    );
}

describe.each([
  ['mushroom', 1.1, 3.6],
  ['cactus', 1, 2.8],
  ['shieldbearer', 1, 2.8],
  ['archer', 1.3, 3.8],
  ['shaman', 1, 3],
])('a %s', (kind, patrol, chase) => {
  test.each([
    ['walking', { x: 0, y: 0, z: patrol }],
    ['running', { x: 0, y: 0, z: chase }],
    ['backing away', { x: 0, y: 0, z: -patrol }],
    ['creeping', { x: 0, y: 0, z: patrol / 3 }],
    ['stepping left', { x: patrol, y: 0, z: 0 }],
    ['stepping right', { x: -patrol, y: 0, z: 0 }],
  ])('keeps a planted foot still while %s', async (_, velocity) => {
    const speeds = await plantedFootSpeeds(kind, velocity);
    expect(speeds.length).toBeGreaterThan(20);
    const drift = speeds.reduce((sum, speed) => sum.add(speed)).length() / speeds.length;
    expect(drift / Math.hypot(velocity.x, velocity.z)).toBeLessThan(0.08);
  });
});

test('clips too long for the texture are sampled more thinly', async () => {
  const slowed = (recipe) => ({ ...recipe, clips: { ...recipe.clips, idle: { ...recipe.clips.idle, seconds: 600 } } });
  const { texture, byClip } = await bakeReels(await parseModel('dummy', await unpainted('dummy', slowed)));
  expect(texture.image.height).toBeLessThanOrEqual(MAX_ROWS);
  expect(byClip.get('hit').rows).toBeGreaterThanOrEqual(2);
});

test('a monster that turns on the spot shuffles its feet', async () => {
  const brute = Object.assign(spawn(await startGame(), 'shieldbearer', 0, 5), {
    state: 'chase',
    previousYaw: 0,
    yaw: 0.024,
  });
  const { model, reels } = baked.get('shieldbearer') ?? (await bake('shieldbearer'));
  const instance = new Instance();
  const repertoire = createRepertoire('shieldbearer', brute.rules, model, reels);
  new Puppet().reset(1).pose(instance, brute, repertoire, { alpha: 1, seconds: 0, deltaSeconds: 0 }, 1);
  const { firstRow, rows } = reels.byClip.get('sidestep');
  expect(instance.row).toBeGreaterThanOrEqual(firstRow);
  expect(instance.row).toBeLessThan(firstRow + rows);
});
