import { copyVec, flatDistance, vec3 } from '../core/vector.ts';
import type { View, ViewContext } from '../render/view.ts';
import type { GameView } from '../sim/game-view.ts';
import { type Actor, heroOf } from '../sim/state.ts';
import './inspector.css';
import { Labels } from './labels.ts';
import { drawPath, drawRanges } from './overlays/agents.ts';
import { drawBody, drawPlatform, drawSolids } from './overlays/colliders.ts';
import { drawHurtArc, drawStrike, drawThrown } from './overlays/combat.ts';
import { drawNavmesh } from './overlays/navmesh.ts';
import { shown } from './panel.tsx';
import { Sketch } from './workbench/sketch.ts';

/** What does not move is drawn again once the hero has gone this far. */
const REDRAW_METRES = 15;
/** The nearest actors are drawn; fewer still get ranges and labels, which would bury a crowd. */
const MOST_ACTORS = 250;
const MOST_DETAILED = 24;
const WITHIN_METRES = 70;
const UNSEEN_LAYER = 31;

/** The debug view: the navmesh, the agents on it, colliders and combat shapes, round the hero. */
export function createInspector({ game, scene, camera }: ViewContext, root: HTMLElement): View {
  const still = new Sketch();
  const moving = new Sketch();
  const labels = new Labels(root);
  const drawnAround = vec3(Infinity);
  let drawnLayers = shown.value;
  // Grass would hide the navmesh. Its meshes show and hide themselves, so they are moved to a layer that no camera sees.
  const grass = scene.getObjectsByProperty('name', 'grass');
  const showGrass = (on: boolean): void => {
    for (const { layers } of grass) layers.set(on ? 0 : UNSEEN_LAYER);
  };
  scene.add(still.group, moving.group);

  return {
    update() {
      const { position } = heroOf(game.state);
      if (drawnLayers !== shown.value || flatDistance(drawnAround, position) > REDRAW_METRES) {
        drawnLayers = shown.value;
        copyVec(drawnAround, position);
        showGrass(!drawnLayers.navmesh);
        if (drawnLayers.navmesh) drawNavmesh(still, game.surface, position);
        if (drawnLayers.colliders) drawSolids(still, game.level.solids, position);
        still.flush();
      }
      const actors = nearestActors(game);
      drawMoving(moving, game, actors);
      labels.show(drawnLayers.states ? actors.slice(0, MOST_DETAILED) : [], camera);
    },
    dispose() {
      showGrass(true);
      still.dispose();
      moving.dispose();
      labels.dispose();
    },
  };
}

function nearestActors({ state }: GameView): Actor[] {
  const { position } = heroOf(state);
  return [...state.characters, ...state.monsters]
    .filter((actor) => flatDistance(actor.position, position) < WITHIN_METRES)
    .sort((a, b) => flatDistance(a.position, position) - flatDistance(b.position, position))
    .slice(0, MOST_ACTORS);
}

function drawMoving(sketch: Sketch, { state, terrain, level }: GameView, actors: Actor[]): void {
  const layers = shown.value;
  actors.forEach((actor, rank) => {
    if (actor.health.life === 'dead') return;
    if (layers.colliders) drawBody(sketch, actor);
    if (layers.hitShapes) drawStrike(sketch, actor);
    if (layers.hurtArcs) drawHurtArc(sketch, actor);
    if (actor.type !== 'monster') return;
    if (layers.paths) drawPath(sketch, terrain, actor);
    if (layers.ranges && rank < MOST_DETAILED) drawRanges(sketch, level.heightfield, actor);
  });
  if (layers.hitShapes) drawThrown(sketch, state);
  if (layers.colliders) for (const platform of state.platforms) drawPlatform(sketch, platform);
  sketch.flush();
}
