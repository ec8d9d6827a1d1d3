import type { RenderItem, Scene, WebGLRenderer } from 'three';

type Draw = Pick<RenderItem, 'id' | 'groupOrder' | 'renderOrder'> & { material: { id: number } };

const byRenderOrder = (a: Draw, b: Draw): number =>
  Math.sign(a.groupOrder - b.groupOrder || a.renderOrder - b.renderOrder);
const byMaterial = (a: Draw, b: Draw): number => byRenderOrder(a, b) || a.material.id - b.material.id;

/** A pass's draws, each put in its place as it comes. Unlike three's lists, it keeps its room from frame to frame. */
export class DrawQueue {
  readonly draws: Draw[] = [];
  private count = 0;

  constructor(private readonly compare: (a: Draw, b: Draw) => number) {}

  /** It goes after its equals. */
  readonly add = (draw: Draw): number => {
    const { draws } = this;
    let at = this.count++;
    for (; at > 0 && this.compare(draw, draws[at - 1]) < 0; at--) draws[at] = draws[at - 1];
    draws[at] = draw;
    return this.count;
  };

  /** Ends the pass: `draws` holds what was added since the last call. */
  close(): void {
    this.draws.length = this.count;
    this.count = 0;
  }
}

/**
 * Has a scene drawn by render order, and what is opaque then by material. three would also sort by depth, which says
 * nothing of instances, and make 2 kB of garbage in each frame.
 */
export function orderDraws(renderer: WebGLRenderer, scene: Scene): void {
  renderer.sortObjects = false;
  const list = renderer.renderLists.get(scene, 0);
  const { finish } = list;
  const opaque = new DrawQueue(byMaterial);
  const transparent = new DrawQueue(byRenderOrder);
  Object.assign(list.opaque, { push: opaque.add });
  Object.assign(list.transparent, { push: transparent.add });
  Object.assign(list, {
    opaque: opaque.draws,
    transparent: transparent.draws,
    finish() {
      finish();
      opaque.close();
      transparent.close();
    },
  });
}
