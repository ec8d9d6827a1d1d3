import { PlaneGeometry } from 'three';
import { Instances } from '../instances.ts';
import { DRAW_ORDER, type WorldPart } from '../part.ts';
import type { Hall } from './hall.ts';
import fragmentShader from './shaders/pool.frag.glsl?raw';
import vertexShader from './shaders/pool.vert.glsl?raw';

/** An interior's water, which can be seen through: its one level, and each pool at its own. */
export function createPools(hall: Hall): WorldPart {
  const { land } = hall;
  const { game } = land.context;
  const material = hall.material({ vertexShader, fragmentShader, transparent: true, depthWrite: false });
  const sheet = land.own(new PlaneGeometry().rotateX(-Math.PI / 2));
  const sheets = new Instances(land, sheet, material, { aMiddle: 3, aSize: 2 }, game.state.props.pools.length + 1);
  sheets.mesh.renderOrder = DRAW_ORDER.waterfall;
  const { floats } = sheets;
  const isFlooded = game.level.landscape.interior?.features.some(
    (each) => each.kind === 'basin' && each.floorMetres < land.waterLevel,
  );
  const side = game.level.landscape.sizeMetres;

  return {
    meshes: [sheets.mesh],
    update(_sight, _settings, { alpha }) {
      const { pools } = game.state.props;
      for (let i = 0; i < pools.length; i++) {
        const { rules, previousSurfaceMetres, surfaceMetres } = pools[i];
        const at = sheets.add();
        floats[at] = rules.at[0];
        floats[at + 1] = previousSurfaceMetres + (surfaceMetres - previousSurfaceMetres) * alpha;
        floats[at + 2] = rules.at[1];
        floats.set(rules.sizeMetres, at + 3);
      }
      if (isFlooded) {
        const at = sheets.add();
        floats[at] = floats[at + 2] = 0;
        floats[at + 1] = land.waterLevel;
        floats[at + 3] = floats[at + 4] = side;
      }
      sheets.commit();
    },
  };
}
