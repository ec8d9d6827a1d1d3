import { Color } from 'three';
import { barrierOf } from '../../../content/placed-props.ts';
import { outlineArea } from '../../../core/polygon.ts';
import type { GameView } from '../../../sim/game-view.ts';
import type { Region } from '../../../sim/navigation/region.ts';
import type { Prop } from '../../../sim/props/state.ts';
import { COLOURS } from '../colours.ts';

/** Far from one another, from the largest area's blue and from a barrier's red. */
const HUES = ['#d030ff', '#ff8a00', '#5a2bff', '#ff3f9a', '#00c8ff', '#ffe000', '#00a890', '#9a5a30'];

/** Ground that can be walked all over. */
export interface Area {
  /** From 1, the largest first. */
  number: number;
  colour: Color;
  squareMetres: number;
  polygons: number;
  /** Its largest polygon. */
  heart: Region;
}

/** A prop that bars some of the navmesh while it is solid. */
export interface Gate {
  prop: Prop;
  regions: readonly Region[];
}

/** The navmesh's connected areas and barriers, kept up with the game. */
export class Areas {
  readonly gates: Gate[];
  /** The largest first. */
  all: Area[] = [];
  /** Goes up whenever a barrier has opened or closed. */
  version = 0;
  private byComponent = new Map<number, Area>();
  private closed: boolean[] = [];
  /** The game labels the areas again at the start of the tick after a change. */
  private relabelledTick = Infinity;

  constructor(private readonly game: GameView) {
    this.gates = game.state.props.all.flatMap((prop) => {
      const barrier = barrierOf(prop.rules);
      const regions = barrier ? game.surface.cutAt(barrier).regions : [];
      return regions.length > 0 ? { prop, regions } : [];
    });
    this.survey();
  }

  /** Ground that is barred on every side belongs to none. */
  of({ component }: Region): Area | undefined {
    return this.byComponent.get(component);
  }

  update(): void {
    const { tick } = this.game.state;
    const hasChanged = this.gates.some((gate, index) => isClosed(gate) !== this.closed[index]);
    if (!hasChanged && tick < this.relabelledTick) return;
    this.relabelledTick = hasChanged ? tick + 1 : Infinity;
    this.survey();
  }

  private survey(): void {
    const areas = new Map<number, Area>();
    for (const region of this.game.surface.regions) {
      if (region.component < 0) continue;
      const area = areas.get(region.component) ?? {
        number: 0,
        colour: COLOURS.mainArea,
        squareMetres: 0,
        polygons: 0,
        heart: region,
      };
      const size = outlineArea(region.corners);
      area.squareMetres += size;
      area.polygons += 1;
      if (size > outlineArea(area.heart.corners)) area.heart = region;
      areas.set(region.component, area);
    }
    this.byComponent = areas;
    this.all = [...areas.values()].sort((a, b) => b.squareMetres - a.squareMetres);
    this.all.forEach((area, rank) => {
      area.number = rank + 1;
      if (rank > 0) area.colour = new Color(HUES[(rank - 1) % HUES.length]);
    });
    this.closed = this.gates.map(isClosed);
    this.version += 1;
  }
}

export function isClosed({ regions }: Gate): boolean {
  return regions.every(({ barriers }) => barriers > 0);
}
