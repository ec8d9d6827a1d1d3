import { PlaceGrid } from '../../core/place-grid.ts';
import { vec3 } from '../../core/vector.ts';
import { idsIn, progressKey } from '../progress.ts';
import type { Fixture, WorldState } from '../state.ts';

const CELL_METRES = { fixtures: 16, camps: 64 };

/** Ways to look up a level's many placed things without going through them all. Each follows from the state. */
export class Landmarks {
  /** These find indices into `state.fixtures` and `state.camps`. */
  readonly fixtures: PlaceGrid;
  readonly camps: PlaceGrid;
  readonly fixtureByKey: ReadonlyMap<string, Fixture>;
  /** The ids of this level's things in `progress.found`. */
  readonly foundIds: Set<string>;
  /** Where a fallen hero wakes: the level's start, or beside the latest of `progress.waystones`. */
  readonly waking = { position: vec3(), yaw: 0 };

  constructor({ level, fixtures, camps, progress }: WorldState) {
    this.fixtures = new PlaceGrid(
      fixtures.map(({ position }) => position),
      CELL_METRES.fixtures,
    );
    this.camps = new PlaceGrid(
      camps.map(({ rules }) => ({ x: rules.at[0], z: rules.at[1] })),
      CELL_METRES.camps,
    );
    this.fixtureByKey = new Map(fixtures.map((fixture) => [progressKey(level, fixture.rules), fixture]));
    this.foundIds = idsIn(level, progress.found);
  }
}
