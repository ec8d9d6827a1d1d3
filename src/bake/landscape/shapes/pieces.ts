import { BoxGeometry, type BufferGeometry, CylinderGeometry, PlaneGeometry, SphereGeometry } from 'three';
import { ENDLESS_REACH } from '../../../content/scenery.ts';
import { MeshBuilder, type Mould, plainMould } from './mesh-builder.ts';

// Buildings are made of these, each 1 across and about the origin. A placement's style tapers and paints them.

/** In a piece's longest sides: each is a pixel or two across when it goes. */
const REACH = { slab: 190, stick: 90, solidTrim: 16, trim: 190, smoothRound: 34, round: 200, smoothBall: 11, ball: 85 };
const ROUND_SIDES = 12;
const FAR_ROUND_SIDES = 6;

export function slabMould(): Mould {
  return plainMould(new BoxGeometry(), REACH.slab);
}

/** A long, thin box, which is lost to sight sooner than its length suggests. */
export function stickMould(): Mould {
  return plainMould(new BoxGeometry(), REACH.stick);
}

/** A box fixed to a wall, facing +z. From afar only its face is left. */
export function trimMould(): Mould {
  const box = new BoxGeometry();
  // Its back is the last of its six faces.
  box.setIndex([...(box.index?.array ?? [])].slice(0, -6));
  const builder = new MeshBuilder().add(box, 'plain').endLevel(REACH.solidTrim);
  builder.add(new PlaneGeometry().translate(0, 0, 0.5), 'plain').endLevel(REACH.trim);
  return { ...builder.finish('stone'), castsShadow: false };
}

export function roundMould(): Mould {
  return new MeshBuilder()
    .add(new CylinderGeometry(0.5, 0.5, 1, ROUND_SIDES), 'plain')
    .endLevel(REACH.smoothRound)
    .add(new CylinderGeometry(0.53, 0.53, 1, FAR_ROUND_SIDES), 'plain')
    .endLevel(REACH.round)
    .finish('stone');
}

export function ballMould(): Mould {
  const builder = new MeshBuilder().add(new SphereGeometry(0.5, 8, 5), 'plain').endLevel(REACH.smoothBall);
  builder.add(new SphereGeometry(0.54, 6, 3), 'plain').endLevel(REACH.ball);
  return { ...builder.finish('stone'), castsShadow: false };
}

const SAILS = { count: 4, spar: '#8c5e38', cloth: '#fff4dc', root: 0.16, width: 0.21, bars: 7 };

/** A windmill's sails, reaching 1 from the hub and facing +z. They are one shape so that they turn about one point. */
export function sailsMould(): Mould {
  const { count, spar, cloth, root, width, bars } = SAILS;
  const builder = new MeshBuilder();
  for (let sail = 0; sail < count; sail++) {
    const add = (geometry: BufferGeometry, colour: string): void => {
      builder.add(geometry.rotateY(0.2).rotateZ((sail / count) * Math.PI * 2), 'plain', colour);
    };
    add(new BoxGeometry(0.034, 1.02, 0.034).translate(0, 0.51, 0), spar);
    add(new BoxGeometry(width, 1 - root, 0.004).translate(width / 2, (1 + root) / 2, 0), cloth);
    add(new BoxGeometry(0.012, 1 - root, 0.016).translate(width, (1 + root) / 2, 0), spar);
    for (let bar = 0; bar < bars; bar++) {
      const y = root + (bar / (bars - 1)) * (1 - root);
      add(new BoxGeometry(width + 0.06, 0.011, 0.018).translate(width / 2 - 0.02, y, 0), spar);
    }
  }
  return { ...builder.endLevel(ENDLESS_REACH).finish('stone'), castsShadow: false };
}
