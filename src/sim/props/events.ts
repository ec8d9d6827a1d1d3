import type { Element } from '../../content/elements.ts';
import type { Vec3 } from '../../core/vector.ts';

/** What can happen to a prop. */
export type PropChange =
  /** A torch, or something flammable. */
  | 'kindled'
  | 'doused'
  | 'burnt'
  | 'fuseLit'
  | 'exploded'
  /** By a blow that does not break it. */
  | 'struck'
  | 'broken'
  | 'charged'
  | 'attuned'
  | 'grown'
  | 'spun'
  | 'pressed'
  | 'pushed'
  /** A door, a fan or a lift. */
  | 'powered'
  /** By the element that switches it on, and by the one that switches it off. */
  | 'switchedOn'
  | 'switchedOff'
  /** A railed prop has met a wall, or cannot go that way. */
  | 'bumped'
  /** Whatever was on is off again. */
  | 'stopped'
  /** It is back as it began. */
  | 'returned';

export type PropHappening =
  | { type: 'gateUsed'; level: string }
  /** `index` is into `state.props.all`, and `position` is its middle. */
  | { type: 'propChanged'; change: PropChange; index: number; kind: string; position: Vec3 }
  /** `puzzleFailed` is for a wrong order, or time run out. */
  | { type: 'puzzleSolved' | 'puzzleFailed'; id: string }
  /** A pool has begun to rise or fall. */
  | { type: 'poolMoved'; rises: boolean; position: Vec3 }
  | { type: 'chestUnsealed'; id: string; position: Vec3 }
  /** A blow has set dry grass alight. `state.props.fire.flames` tells how much is burning. */
  | { type: 'grassKindled'; position: Vec3 }
  /** Water or rain has put burning grass out. */
  | { type: 'grassDoused'; position: Vec3 }
  /** Lightning runs through water from a point on its surface, along each of the forks. */
  | { type: 'waterCharged'; position: Vec3; forks: { from: Vec3; to: Vec3 }[] }
  /** An element leaps from one prop to another. */
  | { type: 'conducted'; element: Element; from: Vec3; to: Vec3 };
