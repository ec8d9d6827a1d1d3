import { DoubleSide } from 'three';
import type { Quest } from '../../content/quests/quest.ts';
import { approach } from '../../core/maths.ts';
import { flatDistance } from '../../core/vector.ts';
import { currentStep, haveOf } from '../../sim/quests/standing.ts';
import type { Goal } from '../../sim/quests/state.ts';
import { trailOf } from '../../sim/quests/trail.ts';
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
const PERSON_MARKED_METRES = 20;
const FADE_PER_SECOND = 2;

/** The guide's trail of glints, the beacon at a ping, and a quest's goal or rings, in one draw call. */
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

  function layGoal({ quest: id, kind, position }: Goal, seconds: number): void {
    const { state, content } = game;
    const quest = content.quests.byId.get(id) as Quest;
    const step = currentStep(state.progress, quest);
    const metres = flatDistance(position, heroOf(state).position);
    const isRace = step?.kind === 'race' && step.level === state.level;
    if (isRace) glints.layRings(step.rings, haveOf(state, quest, step));
    if (kind === 'nowhere' || (isRace && haveOf(state, quest, step) > 0)) return;
    glints.layGoal(position, metres, kind === 'person' && metres < PERSON_MARKED_METRES ? 0 : opacity, seconds);
  }

  return {
    update({ seconds, deltaSeconds }) {
      const { state } = game;
      const trail = trailOf(state);
      const wanted = state.activity ? 0 : heroOf(state).battleTicksLeft > 0 ? BATTLE_OPACITY : 1;
      // A screen that shows the scene has the hero close up, where the glints would cover her.
      opacity = state.paused ? 0 : approach(opacity, wanted, deltaSeconds * FADE_PER_SECOND);
      batch.expire(Infinity);
      if (state.guide) glints.layBeacon(state.guide.goal, seconds);
      if (trail) glints.layTrail(trail, seconds, opacity);
      if (state.quests.goal) layGoal(state.quests.goal, seconds);
      batch.commit();
    },
    dispose() {
      batch.mesh.removeFromParent();
      batch.mesh.geometry.dispose();
      material.dispose();
    },
  };
}
