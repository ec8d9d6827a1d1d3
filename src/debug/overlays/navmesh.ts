import { Color } from 'three';
import { nearestInOutline } from '../../core/polygon.ts';
import { flatDistance, lerpVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Region, Surface } from '../../sim/navigation/surface.ts';
import type { Sketch } from '../workbench/sketch.ts';

const WITHIN_METRES = 70;
export const LIFT_METRES = 0.08;
/** Sides are cut to this length, so that the drawing follows the ground. */
const DRAPE_METRES = 2.5;
const FILL_OPACITY = 0.45;
const SHARED_SIDE = new Color('#eaffff');
const BORDER = new Color('#08245c');
const MAIN_HUE = 0.56;
const GOLDEN_RATIO = 0.618;

/** Draws the polygons near a point. Parts that cannot be walked between differ in hue. */
export function drawNavmesh(sketch: Sketch, surface: Surface, around: Vec3): void {
  const nearest = vec3();
  const regions = surface.regions.filter(
    ({ corners }) => flatDistance(nearestInOutline(nearest, corners, around.x, around.z), around) < WITHIN_METRES,
  );
  const mainComponent = surface.locate(surface.createSpot(), around, WITHIN_METRES)?.region.component;
  const colour = new Color();
  for (const region of regions) {
    const hue = region.component === mainComponent ? MAIN_HUE : (region.component * GOLDEN_RATIO) % 1;
    const shade = (region.index * GOLDEN_RATIO) % 1;
    sketch.pen(colour.setHSL(hue + (shade - 0.5) * 0.08, 1, 0.35 + shade * 0.25), FILL_OPACITY);
    drawRegion(sketch, surface, region);
  }
}

function drawRegion(sketch: Sketch, surface: Surface, region: Region): void {
  const drape = ({ x, z }: Vec3): Vec3 => vec3(x, surface.heightOn(region, x, z) + LIFT_METRES, z);
  const middle = (a: Vec3, b: Vec3): Vec3 => drape(lerpVec(vec3(), a, b, 0.5));
  const fill = (a: Vec3, b: Vec3, c: Vec3): void => {
    const longest = Math.max(flatDistance(a, b), flatDistance(b, c), flatDistance(c, a));
    if (longest <= DRAPE_METRES) sketch.triangle(a, b, c);
    else if (flatDistance(a, b) < longest) fill(b, c, a);
    else {
      const cut = middle(a, b);
      fill(a, cut, c);
      fill(cut, b, c);
    }
  };
  const stroke = (a: Vec3, b: Vec3): void => {
    if (flatDistance(a, b) <= DRAPE_METRES / 2) sketch.line(a, b);
    else {
      const cut = middle(a, b);
      stroke(a, cut);
      stroke(cut, b);
    }
  };

  const corners = region.corners.map(drape);
  for (let i = 2; i < corners.length; i++) fill(corners[0], corners[i - 1], corners[i]);
  region.beyond.forEach((other, side) => {
    if (other && other.index < region.index) return;
    sketch.pen(other ? SHARED_SIDE : BORDER);
    stroke(corners[side], corners[(side + 1) % corners.length]);
  });
}
