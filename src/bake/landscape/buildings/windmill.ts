import type { StructureOf } from '../../../content/structures.ts';
import { lerp } from '../../../core/maths.ts';
import type { Mason } from '../mason.ts';
import { fitDoor, fitFlowerBox, fitPorch, fitWallLamp, fitWindow } from './fittings.ts';
import { Joiner, SOLID } from './joiner.ts';
import { buildSpireRoof } from './roof.ts';
import { BEAM, GOLD, HUES, STONE, stuff } from './stuffs.ts';

/** It is drawn this high, and scaled. */
const HEIGHT = 22;
const TOWER = { foot: 4.3, top: 2.9, height: 15.5, stoneHeight: 4.6 };
const SAILS = { hubHeight: 14.6, out: 4.5, radius: 10.5, tiltDegrees: -5 };

const radiusAt = (y: number): number => lerp(TOWER.foot, TOWER.top, y / TOWER.height);

/** A tower mill whose door and sails face along its yaw. */
export function buildWindmill(mason: Mason, { heightMetres }: StructureOf<'windmill'>): void {
  const mill = Joiner.of(mason).scaled(heightMetres / HEIGHT);
  const { height, stoneHeight } = TOWER;
  const foot = mill.footing(TOWER.foot);
  mill.pole([0, foot, 0], [0, stoneHeight, 0], [radiusAt(foot) + 0.12, radiusAt(stoneHeight) + 0.12], STONE);
  mill.pole([0, stoneHeight, 0], [0, height, 0], [radiusAt(stoneHeight), TOWER.top], stuff('plaster', '#fff3dc'));
  for (const y of [stoneHeight, 8.3, 12, height - 0.4]) mill.drum([0, y, 0], radiusAt(y) + 0.16, 0.34, BEAM);
  for (const side of mill.around(6, 30))
    side.beam([0, stoneHeight, radiusAt(stoneHeight)], [0, height, TOWER.top], [0.3, 0.24], BEAM);
  for (const [index, side] of mill.around(6).entries()) {
    const y = index % 2 === 0 ? 10.2 : 6.6;
    const window = side.at([0, y, radiusAt(y) - 0.08], 0, -5).scaled(1.2);
    fitWindow(window, HUES.teal);
    if (index % 2 === 1) fitFlowerBox(window);
  }
  const eaves = TOWER.top + 0.7;
  buildSpireRoof(mill.at([0, height, 0]), eaves, HEIGHT - height, HUES.red);
  // One collider from the ground to the eaves leaves no overhang to stop a climb.
  mill.hull(
    mill.around(12).flatMap((_, step) => {
      const [x, z] = [Math.sin((step * Math.PI) / 6), Math.cos((step * Math.PI) / 6)];
      const base = radiusAt(foot) + 0.12;
      return [
        [x * base, foot, z * base],
        [x * eaves, height, z * eaves],
      ];
    }),
  );

  const doorway = mill.at([0, 0, TOWER.foot - 0.05]);
  doorway.post([0, foot, -0.4], [2.3, 2.9 - foot, 1], STONE, SOLID);
  fitDoor(doorway.at([0, 0, 0.1]), '#3f8fa0');
  fitPorch(doorway.at([0, 0.2, 0]), HUES.red);
  fitWallLamp(doorway.at([1.6, 2.6, -0.5]));

  const hub = mill.at([0, SAILS.hubHeight, SAILS.out], 0, SAILS.tiltDegrees);
  hub.pole([0, 0, -2], [0, 0, 0.5], [0.55, 0.45], BEAM, SOLID);
  hub.ball([0, 0, 0.5], 1, GOLD);
  hub.put('sails', [0, 0, 0], [SAILS.radius, SAILS.radius, SAILS.radius], stuff('plain', '#ffffff'), {
    motion: 'spin',
  });
  mill.occupy(TOWER.foot + 0.3);
  doorway.bare(2.4);
  mason.site.claim({ at: mill.spot(0, SAILS.out), radiusMetres: heightMetres * 0.45 });
}
