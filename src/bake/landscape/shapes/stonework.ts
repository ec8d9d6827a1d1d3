import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  LatheGeometry,
  OctahedronGeometry,
  Vector2,
  Vector3,
} from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import { ENDLESS_REACH, SURFACES } from '../../../content/scenery.ts';
import { TAU } from '../../../core/maths.ts';
import { MeshBuilder, type Mould } from './mesh-builder.ts';

const BEVEL = 0.08;
/** Blocks and drums are about a pixel across here. */
const BLOCK_REACH = 400;
const DRUM_REACH = 240;
const BEVEL_REACH = 26;
const FLUTES = 12;
const SIGNS = [-1, 1];

/** The corners of a cube of side 1 about the origin. */
export const CUBE_CORNERS = SIGNS.flatMap((x) =>
  SIGNS.flatMap((y) => SIGNS.map((z) => new Vector3(x, y, z).divideScalar(2))),
);
/** A cube with its top back edge gone, so that it rises towards +z. */
export const WEDGE_CORNERS = CUBE_CORNERS.filter(({ y, z }) => y < 0 || z > 0);

/** A cube with soft edges: each corner is three vertices, one drawn into each face. */
export function blockMould(): Mould {
  const builder = new MeshBuilder();
  const vertices = CUBE_CORNERS.flatMap((corner) =>
    [0, 1, 2].map((axis) => {
      const normal = new Vector3().setComponent(axis, corner.getComponent(axis) * 2);
      const inset = corner
        .clone()
        .multiplyScalar(-2 * BEVEL)
        .setComponent(axis, 0);
      const detail = [inset.x, inset.y, inset.z, SURFACES.masonry] as const;
      return {
        point: corner.clone().add(inset),
        index: builder.vertex({ position: corner, normal, colour: new Color(), detail }),
      };
    }),
  );
  const { position } = new ConvexGeometry(vertices.map(({ point }) => point)).attributes;
  const indexAt = (at: number): number => {
    const corner = new Vector3().fromBufferAttribute(position, at);
    return vertices.reduce((a, b) => (a.point.distanceTo(corner) < b.point.distanceTo(corner) ? a : b)).index;
  };
  for (let at = 0; at < position.count; at += 3) builder.face(indexAt(at), indexAt(at + 1), indexAt(at + 2));
  return builder.endLevel(BEVEL_REACH).add(new BoxGeometry(), 'masonry').endLevel(BLOCK_REACH).finish('stone');
}

export function wedgeMould(): Mould {
  return new MeshBuilder().add(new ConvexGeometry(WEDGE_CORNERS), 'masonry').endLevel(ENDLESS_REACH).finish('stone');
}

/** One fluted drum of a column, 1 across and 1 high, about the origin. */
export function drumMould(): Mould {
  const drum = new CylinderGeometry(0.49, 0.5, 1, FLUTES * 2);
  const { position } = drum.attributes;
  for (let at = 0; at < position.count; at++) {
    const rib = Math.round((Math.atan2(position.getX(at), position.getZ(at)) / TAU) * FLUTES * 2);
    const scale = rib % 2 === 0 ? 1 : 0.89;
    position.setXYZ(at, position.getX(at) * scale, position.getY(at), position.getZ(at) * scale);
  }
  return new MeshBuilder().add(toCreasedNormals(drum, 0.3), 'masonry').endLevel(DRUM_REACH).finish('stone');
}

const TOWER = {
  wall: '#fff2da',
  trim: '#e6dcc4',
  roof: '#3f8fb0',
  window: '#4a5878',
  gold: '#eab850',
  crystal: '#60f0ff',
};
const TOWER_SIDES = 8;
/** The tower is drawn 100 high, then scaled to 1. */
const TOWER_UNITS = 100;
const TURRET = { x: -19, z: 7, radius: 5.4, height: 30 };

/** Cylinders that fill the tower, as shares of its height. */
export const TOWER_BODIES = [
  { x: 0, z: 0, radius: 0.15, height: 0.08 },
  { x: 0, z: 0, radius: 0.12, height: 0.68 },
  {
    x: TURRET.x / TOWER_UNITS,
    z: TURRET.z / TOWER_UNITS,
    radius: TURRET.radius / TOWER_UNITS,
    height: TURRET.height / TOWER_UNITS,
  },
];

/** An eight-sided form from `[radius, y]` pairs, bottom first. */
function turned(...profile: [number, number][]): BufferGeometry {
  return toCreasedNormals(
    new LatheGeometry(
      profile.map(([radius, y]) => new Vector2(radius, y)),
      TOWER_SIDES,
    ),
    0.4,
  );
}

/** A box standing `out` from the axis on one of the tower's corners; half a step round is the middle of a face. */
function onSide(step: number, out: number, y: number, ...size: [number, number, number]): BufferGeometry {
  return new BoxGeometry(...size).translate(0, y, out).rotateY((step / TOWER_SIDES) * TAU);
}

/** The pale tower, 1 high: a buttressed shaft, an open lantern round a crystal, a spire, and a turret beside it. */
export function towerMould(): Mould {
  const builder = new MeshBuilder();
  const add = (geometry: BufferGeometry, colour: keyof typeof TOWER): void => {
    const surface = colour === 'crystal' ? 'glow' : 'plain';
    builder.add(geometry.scale(1 / TOWER_UNITS, 1 / TOWER_UNITS, 1 / TOWER_UNITS), surface, TOWER[colour]);
  };
  add(turned([16, -10], [15.4, 7], [13, 8.5]), 'trim');
  add(turned([13, 8], [11.2, 41]), 'wall');
  add(turned([12, 21], [13, 21.4], [13, 22.6], [12, 23]), 'trim');
  add(turned([11.2, 39], [14.4, 42], [14.4, 45], [0, 45]), 'trim');
  add(turned([0, 62], [10.4, 62], [12.6, 65], [12.6, 67.5]), 'wall');
  add(turned([0, 67.4], [14, 67.4], [7.6, 74], [3.2, 83], [0.5, 96]), 'roof');
  add(turned([0.5, 95], [1.3, 96.4], [0, 100]), 'gold');
  add(new OctahedronGeometry(4.2).scale(1, 1.7, 1).translate(0, 54, 0), 'crystal');
  for (let side = 0; side < TOWER_SIDES; side++) {
    add(onSide(side, 9.2, 53.5, 2, 17.5, 2), 'wall');
    add(onSide(side + 0.5, 10.8, 31, 2.3, 7.5, 0.7), 'window');
    add(onSide(side + 0.5, 12.7, 45.8, 4.4, 1.8, 1.1), 'trim');
    if (side % 2 === 0) continue;
    add(onSide(side, 14.4, 4, 3, 22, 5.6), 'trim');
    add(onSide(side, 12.9, 19, 2.4, 16, 3.4), 'wall');
  }
  const { x, z, radius, height } = TURRET;
  add(
    turned(
      [radius + 0.3, -10],
      [radius - 0.3, height - 4],
      [radius + 1.2, height - 2.5],
      [radius + 1.2, height],
    ).translate(x, 0, z),
    'wall',
  );
  add(turned([0, height], [radius + 2.2, height], [3.2, height + 5.5], [0, height + 16]).translate(x, 0, z), 'roof');
  for (const side of [0.5, 2.5, 4.5, 6.5])
    add(onSide(side, radius - 0.6, height - 9, 1.3, 4, 0.7).translate(x, 0, z), 'window');
  return builder.endLevel(ENDLESS_REACH).finish('stone');
}
