import { MeshoptSimplifier } from 'meshoptimizer';
import { PlaneGeometry } from 'three';
import { ENDLESS_REACH } from '../../../content/scenery.ts';
import { smoothstep } from '../../../core/maths.ts';
import { createNoise, type Noise } from '../noise.ts';
import { MeshBuilder, type Mould } from './mesh-builder.ts';

await MeshoptSimplifier.ready;

const GRID_CELLS = 110;
const LEVELS = [
  { triangles: 1700, reach: 4 },
  { triangles: 500, reach: ENDLESS_REACH },
];
/** A typical height for a radius of 1. Reducing the mesh at that proportion keeps what will be seen. */
const PROPORTION = 0.5;
const SUNKEN_RIM = -0.03;

function ridges(noise: Noise, x: number, z: number): number {
  let sum = 0;
  for (let octave = 0, scale = 1.5, weight = 1; octave < 4; octave++, scale *= 2.15, weight *= 0.42) {
    sum += weight * (1 - Math.abs(noise(x * scale + octave * 7, z * scale))) ** 1.5;
  }
  return sum;
}

/** A ridged massif of radius 1 and height 1. */
export function mountainMould(name: string): Mould {
  const noise = createNoise(11, name);
  const grid = new PlaneGeometry(2, 2, GRID_CELLS, GRID_CELLS).rotateX(-Math.PI / 2);
  const { position } = grid.attributes;
  const heights = Array.from({ length: position.count }, (_, at) => {
    const [x, z] = [position.getX(at), position.getZ(at)];
    const out = Math.hypot(x, z);
    return (0.55 + ridges(noise, x, z)) * (smoothstep(1, 0.35, out) * 0.4 + smoothstep(0.75, -0.1, out) * 0.6);
  });
  const peak = Math.max(...heights);
  for (const [at, height] of heights.entries()) position.setY(at, (height / peak + SUNKEN_RIM) * PROPORTION);
  grid.computeVertexNormals();

  const builder = new MeshBuilder();
  const indices = new Uint32Array(grid.index?.array ?? []);
  for (const { triangles, reach } of LEVELS) {
    const [kept] = MeshoptSimplifier.simplify(indices, position.array as Float32Array, 3, triangles * 3, 1);
    builder
      .add(
        grid
          .clone()
          .setIndex([...kept])
          .scale(1, 1 / PROPORTION, 1),
        'mountain',
      )
      .endLevel(reach);
  }
  return { ...builder.finish('stone'), castsShadow: false };
}
