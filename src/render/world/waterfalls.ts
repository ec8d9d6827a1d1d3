import { BufferAttribute, type BufferGeometry, DoubleSide, Mesh, PlaneGeometry, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Waterfall } from '../../content/scenery.ts';
import { lerp, smoothstep } from '../../core/maths.ts';
import type { Land } from './land.ts';
import { DRAW_ORDER, type WorldPart } from './part.ts';
import fragmentShader from './shaders/waterfall.frag.glsl?raw';
import vertexShader from './shaders/waterfall.vert.glsl?raw';

const COLUMNS = 4;
/** The middle of the sheet bellies out by this share of its width, so that it has body from the side. */
const BELLY = 0.22;
const SPREAD_AT_FOOT = 1.35;

/** Every waterfall of the level, in one call. */
export function createWaterfalls(land: Land): WorldPart {
  const { waterfalls } = land.scenery;
  if (waterfalls.length === 0) return { meshes: [] };
  const material = land.material({
    vertexShader,
    fragmentShader,
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
  });
  const mesh = new Mesh(land.own(mergeGeometries(waterfalls.map(ribbonOf))), material);
  mesh.renderOrder = DRAW_ORDER.waterfall;
  return { meshes: [mesh] };
}

/** `aFlow` is the way across from -1 to 1, the same in metres, the row, and the share of the fall behind it. */
function ribbonOf({ course, lipRow, yaw, widthMetres }: Waterfall): BufferGeometry {
  const lastRow = course.length / 3 - 1;
  const ribbon = new PlaneGeometry(1, 1, COLUMNS, lastRow);
  const { position } = ribbon.attributes;
  const flow = new BufferAttribute(new Float32Array(position.count * 4), 4);
  const ahead = new Vector3(Math.sin(yaw), 0, Math.cos(yaw));
  const aside = new Vector3(ahead.z, 0, -ahead.x);
  const point = new Vector3();
  for (let at = 0; at < position.count; at++) {
    const row = Math.floor(at / (COLUMNS + 1));
    const across = ((at % (COLUMNS + 1)) / COLUMNS) * 2 - 1;
    const fallen = Math.max(row - lipRow, 0) / Math.max(lastRow - lipRow, 1);
    const halfWidth = (widthMetres / 2) * lerp(1, SPREAD_AT_FOOT, fallen) * smoothstep(-2, 6, row);
    point.fromArray(course, row * 3).addScaledVector(aside, across * halfWidth);
    point.addScaledVector(ahead, (1 - across * across) * widthMetres * BELLY * smoothstep(0, 0.5, fallen));
    position.setXYZ(at, point.x, point.y, point.z);
    flow.setXYZW(at, across, (across * widthMetres) / 2, row, fallen);
  }
  return ribbon.setAttribute('aFlow', flow);
}
