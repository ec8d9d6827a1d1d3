import { DoubleSide } from 'three';
import { approach } from '../../core/maths.ts';
import { heroOf } from '../../sim/state.ts';
import { Batch, type BatchLayout } from '../effects/paint/batch.ts';
import { createLitMaterial } from '../lighting.ts';
import type { View, ViewContext } from '../view.ts';
import { FIGURES, Glints, MOST_CARDS } from './glints.ts';
import fragmentShader from './guide.frag.glsl?raw';
import vertexShader from './guide.vert.glsl?raw';

const LAYOUT: BatchLayout = { attributes: ['aHead', 'aTail', 'aLook'], columns: 1, rows: 1, span: [-1, 1] };
/** After the water and the sky, and before a fight's effects. */
const RENDER_ORDER = 1;
/** The trail keeps out of the way of a fight. */
const BATTLE_OPACITY = 0.25;
const FADE_PER_SECOND = 2;

/** The guide's trail of glints, and the beacon at its goal, in one draw call. */
export function createGuideView({ game, scene, lighting }: ViewContext): View {
  const material = createLitMaterial(lighting, {
    name: 'guide',
    vertexShader,
    fragmentShader,
    defines: FIGURES,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
  const batch = new Batch(LAYOUT, material, MOST_CARDS, RENDER_ORDER);
  const glints = new Glints(batch);
  let opacity = 1;
  scene.add(batch.mesh);

  return {
    update({ seconds, deltaSeconds }) {
      const { guide } = game.state;
      batch.expire(Infinity);
      if (guide) {
        const wanted = heroOf(game.state).battleTicksLeft > 0 ? BATTLE_OPACITY : 1;
        opacity = approach(opacity, wanted, deltaSeconds * FADE_PER_SECOND);
        glints.layBeacon(guide.goal, seconds);
        glints.layTrail(guide, seconds, opacity);
      }
      batch.commit();
    },
    dispose() {
      batch.mesh.removeFromParent();
      batch.mesh.geometry.dispose();
      material.dispose();
    },
  };
}
