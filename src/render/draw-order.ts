import type { BufferGeometry, GeometryGroup, Material, Object3D, Scene, WebGLRenderer } from 'three';
import { shorten } from '../core/pool.ts';

/** The render order of a mesh that casts a shadow and is not drawn, which three has no flag for. */
export const SHADOW_ONLY = -1000;

/** What three reads of an entry in its lists, and its place among them. One fraction among the orders would box them all. */
interface Draw {
  object: Object3D;
  geometry: BufferGeometry;
  material: Material;
  group: GeometryGroup | null;
  groupOrder: number;
  renderOrder: number;
}

/** Opaque things of one order are kept together by material. */
function comesBefore(a: Draw, b: Draw): boolean {
  if (a.groupOrder !== b.groupOrder) return a.groupOrder < b.groupOrder;
  if (a.renderOrder !== b.renderOrder) return a.renderOrder < b.renderOrder;
  return !a.material.transparent && a.material.id < b.material.id;
}

/** A pass's draws, each put in its place as it comes. Unlike three's lists, it keeps its room from frame to frame. */
class DrawQueue {
  readonly draws: Draw[] = [];
  private readonly made: Draw[] = [];

  /** It goes after its equals. */
  add(object: Object3D, geometry: BufferGeometry, material: Material, groupOrder: number, group: Draw['group']): void {
    const { draws, made } = this;
    made[draws.length] ??= { object, geometry, material, group, groupOrder, renderOrder: 0 };
    const draw = made[draws.length];
    draw.object = object;
    draw.geometry = geometry;
    draw.material = material;
    draw.group = group;
    draw.groupOrder = groupOrder;
    draw.renderOrder = object.renderOrder;
    let at = draws.push(draw) - 1;
    for (; at > 0 && comesBefore(draw, draws[at - 1]); at--) draws[at] = draws[at - 1];
    draws[at] = draw;
  }
}

/**
 * Has a scene drawn by render order. three would also sort by depth, which says nothing of instances, and make 2 kB of
 * garbage in each frame.
 */
export function orderDraws(renderer: Pick<WebGLRenderer, 'sortObjects' | 'renderLists'>, scene: Scene): void {
  const opaque = new DrawQueue();
  const transparent = new DrawQueue();
  renderer.sortObjects = false;
  Object.assign(renderer.renderLists.get(scene, 0), {
    opaque: opaque.draws,
    transparent: transparent.draws,
    init() {
      shorten(opaque.draws);
      shorten(transparent.draws);
    },
    push(
      object: Object3D,
      geometry: BufferGeometry,
      material: Material,
      order: number,
      _z: number,
      group: Draw['group'],
    ) {
      if (object.renderOrder === SHADOW_ONLY) return;
      (material.transparent ? transparent : opaque).add(object, geometry, material, order, group);
    },
  });
}
