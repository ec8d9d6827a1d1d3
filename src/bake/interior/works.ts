import { type Cell, extentOf, type FloorPlan, grown, planOf, squaresOf } from '../../content/floor-plan.ts';
import type { Interior, Room } from '../../content/interior.ts';
import type { HallLights, Lamp } from '../../content/scenery.ts';
import type { Triple } from '../../core/vector.ts';
import { Joiner } from '../landscape/buildings/joiner.ts';
import { Mason } from '../landscape/mason.ts';
import { roundTo } from '../landscape/shapes/mesh-builder.ts';
import type { Site } from '../landscape/site.ts';

/** An open room's walls stop this far over its highest floor, if that leaves room for an arcade. */
const OPEN_WALL = { metres: 7, leastArcadeMetres: 2.5 };
/** How far the masonry goes down below the lowest floor. */
const FOUNDATION_METRES = 12;

/** An interior being built. */
export class Works {
  readonly plan: FloorPlan;
  /** In the level's own space. */
  readonly joiner: Joiner;
  readonly lights: HallLights = { lamps: [], shafts: [] };
  readonly bottomMetres: number;
  private readonly wallTops: Map<Room, number>;

  constructor(
    readonly site: Site,
    readonly interior: Interior,
  ) {
    this.plan = planOf(interior);
    const plot = {
      id: 'interior',
      at: [0, 0] as [number, number],
      yawDegrees: 0,
      elevationMetres: -site.heightAt([0, 0]),
    };
    this.joiner = Joiner.of(new Mason(site, plot));
    this.bottomMetres =
      Math.min(...this.plan.cellsIn(this.plan.extent).map((cell) => cell.floorMetres)) - FOUNDATION_METRES;
    this.wallTops = new Map(interior.rooms.map((room) => [room, this.findWallTop(room)]));
  }

  /** Where the walls round a cell end. */
  wallTopOf({ room, ceilingMetres }: Cell): number {
    return (room && this.wallTops.get(room)) ?? ceilingMetres;
  }

  /** Whether there is only rock within some metres of a point of a space. */
  isRockRound(joiner: Joiner, x: number, z: number, metres: number): boolean {
    const [west, north] = joiner.spot(x, z).map(Math.floor);
    const squares = squaresOf(grown({ west, north, east: west + 1, south: north + 1 }, metres));
    return [...squares].every((square) => !this.plan.cellAt(...square));
  }

  /** Lights the stone round a point of a space. */
  shine(joiner: Joiner, point: Triple, lamp: Omit<Lamp, 'at'>): void {
    const at = joiner
      .pose(point, [1, 1, 1])
      .position.toArray()
      .map((metres) => roundTo(16, metres)) as Triple;
    this.lights.lamps.push({ at, ...lamp });
  }

  private findWallTop(room: Room): number {
    const ceiling = room.floorMetres + room.heightMetres;
    if (room.roof === 'vault') return ceiling;
    const cells = this.plan.cellsIn(grown(extentOf(room), 1));
    const top = Math.max(...cells.map((cell) => cell.floorMetres)) + OPEN_WALL.metres;
    return ceiling - top < OPEN_WALL.leastArcadeMetres ? ceiling : top;
  }
}
