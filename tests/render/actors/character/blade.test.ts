import { Scene, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Blade } from '../../../../src/render/actors/character/blade.ts';
import { SharedShadow } from '../../../../src/render/actors/character/shared-shadow.ts';
import { jointIndex } from '../../../../src/render/actors/model.ts';
import { Rig } from '../../../../src/render/actors/rig.ts';
import { createLighting } from '../../../../src/render/lighting.ts';
import { wear } from '../../../sim/items/support.ts';
import { startArena } from '../../../support/game.ts';
import { modelNamed } from '../../../support/models.ts';

test('a weapon takes the place of the first sword once its model has come, and gives it back', async () => {
  const { game } = await startArena();
  const [scene, lighting, models] = [new Scene(), createLighting(), new Map()];
  const rig = new Rig(await modelNamed('hero'));
  const blade = new Blade({ game, scene, lighting }, new SharedShadow(lighting), rig);
  const sword = rig.matrices[jointIndex(rig.model, 'sword')];
  const grip = new Vector3().setFromMatrixPosition(sword);
  const shown = () => {
    rig.update();
    blade.take(models);
    return [sword.determinant() !== 0 && 'first', ...scene.children.map(({ model }) => model.name)].filter(Boolean);
  };
  wear(game, 'tide-sabre');
  expect(shown()).toEqual(['first']);
  models.set('tide-sabre', await modelNamed('tide-sabre'));
  expect(shown()).toEqual(['tide-sabre']);
  expect(new Vector3().setFromMatrixPosition(blade.shown.rig.placement)).toEqual(grip);
  game.run({ type: 'equip', uid: 1 });
  expect(shown()).toEqual(['first']);
});
