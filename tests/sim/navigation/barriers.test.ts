import { beforeAll, expect, test } from 'vitest';
import { stitch } from '../../../src/bake/navmesh/stitch.ts';
import { bakeTiles } from '../../../src/bake/navmesh/tiles.ts';
import { decodeNavmesh, encodeNavmesh } from '../../../src/content/navmesh.ts';
import { vec3 } from '../../../src/core/vector.ts';
import { Navigator } from '../../../src/sim/navigation/navigator.ts';
import { Surface } from '../../../src/sim/navigation/surface.ts';

const flat = { cells: 40, cellMetres: 1, heights: new Float32Array(41 * 41) };
const wall = (x, width) => ({ shape: 'box', base: [x, 0, 5], size: [width, 3, 1], yaw: 0 });
/** It fills the only gap in a wall across the level. */
const door = { x: 0, z: 5, yaw: 0, widthMetres: 4, depthMetres: 1 };
const hedge = { x: 8, z: -10, yaw: 0.6, widthMetres: 7, depthMetres: 1 };
let data = null;

beforeAll(async () => {
  const land = {
    heightfield: flat,
    solids: [wall(-12, 20), wall(12, 20)],
    waterLevelMetres: -9,
    barriers: [door, hedge],
  };
  data = encodeNavmesh(stitch(await bakeTiles(land, 'code'), flat, []));
});

function closing(barrier) {
  const surface = new Surface(decodeNavmesh(data), flat, { groundBelow: () => 0 });
  const navigator = new Navigator(surface);
  const cut = surface.cutAt(barrier);
  surface.relabel();
  const setOpen = (open) => {
    surface.setOpen(cut, open);
    navigator.startTick();
  };
  const standAt = (x, z) => {
    const agent = { position: vec3(), groundHeight: 0, route: { region: 0 } };
    navigator.place(agent, surface.locate(surface.createSpot(), vec3(x, 0, z), 1));
    return agent;
  };
  return { navigator, setOpen, standAt };
}

test('a closed door parts the level, and an open one joins it again', () => {
  const { navigator, setOpen } = closing(door);
  const across = () => navigator.path(vec3(0, 0, 0), vec3(0, 0, 12));
  expect(across()).toHaveLength(2);
  setOpen(false);
  expect(across()).toBeNull();
  setOpen(true);
  expect(across()).toHaveLength(2);
});

test('a route goes round a barrier in the open', () => {
  const { navigator, setOpen } = closing(hedge);
  setOpen(false);
  expect(navigator.path(vec3(8, 0, -15), vec3(8, 0, -5)).length).toBeGreaterThan(2);
});

test('nobody is pushed through a closed door, but one caught under it walks out', () => {
  const { navigator, setOpen, standAt } = closing(door);
  const [outside, under] = [standAt(0, 2), standAt(0, 5)];
  setOpen(false);
  for (let step = 0; step < 40; step++) for (const agent of [outside, under]) navigator.step(agent, 0, 0.2);
  expect(outside.position.z).toBeLessThan(4.2);
  expect(under.position.z).toBeCloseTo(13);
});
