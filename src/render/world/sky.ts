import {
  BufferAttribute,
  type BufferGeometry,
  DataTexture,
  DoubleSide,
  Mesh,
  PlaneGeometry,
  RGFormat,
  SphereGeometry,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { radians, TAU } from '../../core/maths.ts';
import { createRandom, type Random, randomBetween } from '../../core/random.ts';
import type { Land } from './land.ts';
import { DRAW_ORDER, type WorldPart } from './part.ts';
import fragmentShader from './shaders/sky.frag.glsl?raw';
import vertexShader from './shaders/sky.vert.glsl?raw';

/** Rings of clouds, farthest first. The atlas's first row holds towering clouds and its second flat ones. */
const CLOUD_RINGS = [
  { count: 11, row: 1, elevationDegrees: [-0.5, 1], widthDegrees: [20, 32] },
  { count: 8, row: 0, elevationDegrees: [-0.5, 0.5], widthDegrees: [26, 38] },
  { count: 11, row: 1, elevationDegrees: [9, 17], widthDegrees: [9, 18] },
  { count: 7, row: 1, elevationDegrees: [22, 40], widthDegrees: [14, 26] },
] as const;
const UP = new Vector3(0, 1, 0);

/** The dome and its clouds, drawn at infinity in one call. */
export function createSky(land: Land): WorldPart {
  const { clouds } = land.scenery;
  const random = createRandom(land.context.game.level.landscape.seed, 'sky');
  const cards = CLOUD_RINGS.flatMap((ring) =>
    Array.from({ length: ring.count }, (_, index) => cloudCard(land, ring, index, random)),
  );
  const geometry = land.own(mergeGeometries([mark(new SphereGeometry(1, 16, 8), 0), ...cards]));
  const uClouds = { value: land.smooth(new DataTexture(clouds.pixels, clouds.width, clouds.height, RGFormat)) };
  const material = land.material({
    vertexShader,
    fragmentShader,
    uniforms: { uClouds },
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
    depthWrite: false,
  });
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  mesh.renderOrder = DRAW_ORDER.sky;
  return { meshes: [mesh] };
}

function cloudCard(land: Land, ring: (typeof CLOUD_RINGS)[number], index: number, random: Random): BufferGeometry {
  const atlas = land.scenery.clouds;
  const width = radians(randomBetween(random, ring.widthDegrees[0], ring.widthDegrees[1]));
  const height = (width * (atlas.height / atlas.rows)) / (atlas.width / atlas.columns);
  const yaw = ((index + randomBetween(random, -0.3, 0.3)) / ring.count) * TAU;
  const elevation = radians(randomBetween(random, ring.elevationDegrees[0], ring.elevationDegrees[1]));
  // Clouds are painted lit from the right, so those with the sun on their left are mirrored.
  const sunOnLeft =
    new Vector3(0, 0, -1).applyAxisAngle(UP, yaw).cross(land.context.lighting.uSunDirection.value).y > 0;
  const card = new PlaneGeometry(width, height).scale(sunOnLeft ? -1 : 1, 1, 1);
  card
    .translate(0, height / 2, -1)
    .rotateX(elevation)
    .rotateY(yaw);
  const { uv } = card.attributes;
  for (let i = 0; i < uv.count; i++) {
    uv.setXY(i, ((index % atlas.columns) + uv.getX(i)) / atlas.columns, (ring.row + uv.getY(i)) / atlas.rows);
  }
  return mark(card, 1 + elevation * 8);
}

/** A drift of 0 marks the dome. Higher clouds are nearer, and drift faster. */
function mark(geometry: BufferGeometry, drift: number): BufferGeometry {
  const drifts = new Float32Array(geometry.attributes.position.count).fill(drift);
  return geometry.setAttribute('aDrift', new BufferAttribute(drifts, 1));
}
