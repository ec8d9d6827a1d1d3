import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { LandShadow } from '../../../src/render/world/land-shadow.ts';

const CELLS = 320;
const heights = new Float32Array((CELLS + 1) ** 2).map((_, i) =>
  Math.hypot((i % (CELLS + 1)) - CELLS / 2, Math.floor(i / (CELLS + 1)) - CELLS / 2) < 20 ? 40 : 0,
);

test.each([0, 40, 90, 150, 200, 290])(
  'a mesa 40 m high shades 80 m behind it, with the sun at %i degrees',
  (degrees) => {
    const shadow = new LandShadow({ cells: CELLS, cellMetres: 1, heights });
    const [x, z] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    shadow.cast(new Vector3(x, 0.5, z).normalize(), 1);
    const side = shadow.texture.image.width;
    const sample = (metres) => Math.floor((metres / CELLS + 0.5) * side);
    const topAt = (sunward) => shadow.tops[(sample(z * sunward) * side + sample(x * sunward)) * 2 + 1];
    expect(topAt(30)).toBeLessThan(0);
    expect(topAt(0)).toBeLessThan(40);
    expect(Math.abs(topAt(-60) - 20)).toBeLessThan(3);
    expect(topAt(-110)).toBeLessThan(0);
  },
);
