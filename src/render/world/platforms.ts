import { Color, type Material, Vector3 } from 'three';
import { PLACEMENT } from '../../content/scenery.ts';
import type { Triple } from '../../core/vector.ts';
import { Instances } from './instances.ts';
import type { Land } from './land.ts';
import { DRAW_ORDER, type WorldPart } from './part.ts';
import { geometryOf, PLACEMENT_LAYOUT } from './shape-batch.ts';

const STONE = new Color('#8fb8cc');
/** Bright enough to bloom, so that a stone that moves stands out from those that do not. */
const RUNE = new Color('#60f0ff').multiplyScalar(3.2);
const SEAM_METRES = 0.14;

interface Piece {
  centre: Triple;
  size: Triple;
  tint: Color;
}

/** Four flags with light shining through their seams, on a keel that narrows to a glowing tip. The origin is the middle of the top. */
function piecesOf([width, height, length]: Triple): Piece[] {
  const flags = [0, 1, 2, 3].map(
    (corner): Piece => ({
      centre: [
        (((corner & 1) - 0.5) * (width + SEAM_METRES)) / 2,
        -height / 2,
        (((corner >> 1) - 0.5) * (length + SEAM_METRES)) / 2,
      ],
      size: [(width - SEAM_METRES) / 2, height, (length - SEAM_METRES) / 2],
      tint: STONE,
    }),
  );
  return [
    ...flags,
    { centre: [0, -height / 2, 0], size: [width - 0.06, height - 0.04, length - 0.06], tint: RUNE },
    { centre: [0, -height - 0.06, 0], size: [width * 0.7, 0.3, length * 0.7], tint: STONE },
    { centre: [0, -height - 0.2, 0], size: [width * 0.3, 0.25, length * 0.3], tint: RUNE },
  ];
}

/** The moving platforms, built from the level's own blocks. Each is a mesh that moves whole, so its moss moves with it. */
export function createPlatforms(land: Land, stone: Material): WorldPart {
  const { game } = land.context;
  const block = land.scenery.shapes.find((shape) => shape.name === 'block');
  if (!block) throw new Error('The scenery has no block to build platforms from');
  const geometry = geometryOf(block);
  // The level's own come first in the state. The rest are the decks of rafts, orbs and lifts, which have models.
  const meshes = game.level.platforms.map((rules) => {
    const pieces = piecesOf(rules.sizeMetres);
    const instances = new Instances(land, geometry, stone, PLACEMENT_LAYOUT, pieces.length);
    for (const { centre, size, tint } of pieces) {
      const at = instances.add();
      instances.floats.set(centre, at + PLACEMENT.position);
      instances.floats.set([0, 0, 0, 1], at + PLACEMENT.turn);
      instances.floats.set(size, at + PLACEMENT.size);
      tint.toArray(instances.floats, at + PLACEMENT.tint);
    }
    instances.commit();
    const { mesh } = instances;
    mesh.geometry.setDrawRange(block.levels[0].start, block.levels[0].count);
    mesh.renderOrder = DRAW_ORDER.stone;
    return mesh;
  });
  const position = new Vector3();

  return {
    meshes,
    update(_sight, _settings, { alpha }) {
      const { platforms } = game.state;
      for (let i = 0; i < meshes.length && i < platforms.length; i++) {
        position.copy(platforms[i].previousPosition).lerp(platforms[i].position, alpha);
        meshes[i].matrixWorld.setPosition(position);
      }
    },
  };
}
