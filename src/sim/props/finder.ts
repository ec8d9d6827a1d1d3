import { isMobile } from '../../content/placed-props.ts';
import { PlaceGrid } from '../../core/place-grid.ts';
import { flatDistance, type Vec3 } from '../../core/vector.ts';
import type { Prop } from './state.ts';

const CELL_METRES = 16;

/** Finds the props near a point, at a cost that does not grow with the number of those that stay put. */
export class PropFinder {
  /** What the latest `search` found. Only as many as it returned are valid. */
  readonly found: Prop[];
  private readonly fixed: Prop[];
  private readonly mobile: Prop[];
  private readonly grid: PlaceGrid;
  private readonly widestMetres: number;

  constructor(props: readonly Prop[]) {
    this.found = [...props];
    this.fixed = props.filter(({ rules }) => !isMobile(rules.traits));
    this.mobile = props.filter(({ rules }) => isMobile(rules.traits));
    this.grid = new PlaceGrid(
      this.fixed.map(({ home }) => home),
      CELL_METRES,
    );
    this.widestMetres = Math.max(0, ...props.map(({ rules }) => rules.radiusMetres));
  }

  /** Finds the props whose bodies reach into a ball, and returns how many there are. */
  search(centre: Vec3, radiusMetres: number): number {
    const { grid, fixed, mobile, found } = this;
    let count = 0;
    const inGrid = grid.search(centre, radiusMetres + this.widestMetres);
    for (let i = 0; i < inGrid + mobile.length; i++) {
      const prop = i < inGrid ? fixed[grid.found[i]] : mobile[i - inGrid];
      const above = centre.y - prop.position.y;
      if (above < -radiusMetres || above > radiusMetres + prop.rules.heightMetres) continue;
      if (flatDistance(prop.position, centre) <= radiusMetres + prop.rules.radiusMetres) found[count++] = prop;
    }
    return count;
  }
}
