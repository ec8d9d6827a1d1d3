import { radians } from '../../core/maths.ts';
import type { Actor } from '../../sim/state.ts';
import type { Bench } from '../workbench/bench.ts';
import type { ScenePointer, Tool } from '../workbench/tool.ts';
import { agentAlong, agentById, heightOf } from './agents.ts';
import type { Findings } from './findings.ts';
import type { Overlays } from './overlays/overlays.ts';

/** This much round a body counts as on it. */
const SLACK_PIXELS = { mouse: 10, finger: 24 };
/** The free camera follows from this many of an agent's heights, and no nearer than some metres. */
const FOLLOWING = { heights: 5, leastMetres: 14 };

export function agentUnder({ game, host }: Bench, { ray, isFinger }: ScenePointer): Actor | undefined {
  const radiansAPixel = radians(host.stage.camera.fov) / host.page.surface.clientHeight;
  return agentAlong(game.state, ray, SLACK_PIXELS[isFinger ? 'finger' : 'mouse'] * radiansAPixel);
}

/** Keeps the camera on an agent, until it is moved by hand or this is called again. */
export function toggleFollowing({ eye, game }: Bench, actor: Actor): void {
  const { id } = actor;
  if (eye.followed?.id === id) {
    eye.followed = null;
    return;
  }
  const metres = Math.max(heightOf(actor) * FOLLOWING.heights, FOLLOWING.leastMetres);
  eye.lookAt(actor.position, eye.mode.peek() === 'top' ? undefined : metres);
  eye.followed = { id, position: () => agentById(game.state, id)?.position ?? null };
}

/** The part of a tool that picks agents in the scene. */
export function pickingBy(bench: Bench, findings: Findings, overlays: Overlays): Omit<Tool, 'Panel'> {
  return {
    click(pointer) {
      const actor = agentUnder(bench, pointer);
      // A miss keeps the pick, since a moving thing is easily missed.
      if (!actor) return;
      findings.pickedId.value = actor.id;
      bench.tab.value = 'agents';
      bench.folded.value = false;
    },
    hover(pointer) {
      overlays.hoveredId = agentUnder(bench, pointer)?.id ?? 0;
    },
    shown() {
      overlays.hoveredId = 0;
    },
    key({ code }) {
      const { picked } = findings;
      if (code !== 'KeyO' || !picked) return false;
      toggleFollowing(bench, picked);
      return true;
    },
  };
}
