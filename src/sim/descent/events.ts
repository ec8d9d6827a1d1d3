import type { TileKind } from '../../content/descent/index.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { RunSummary } from './progress.ts';

export type DescentHappening =
  /** `floorCleared` opens the exit. */
  | { type: 'floorEntered' | 'floorCleared'; depth: number }
  | { type: 'guardianCame'; actor: number; kind: string }
  | { type: 'embersWon'; embers: number; position: Vec3 }
  | { type: 'foodEaten'; position: Vec3 }
  /** A boon or a curse has done its work. */
  | { type: 'powerActed'; id: string; actor: number }
  /** The die is in the air. `dieSettled` follows. */
  | { type: 'dieRolled' | 'dieSettled'; face: number }
  /** The piece reports each tile that it comes to. */
  | { type: 'tileReached'; tile: number; stepsLeft: number }
  | { type: 'tileLanded'; kind: TileKind; position: Vec3 }
  | { type: 'boonTaken' | 'curseTaken' | 'curseLifted' | 'upgradeBought'; id: string }
  | { type: 'boonsOffered' }
  | { type: 'runEnded'; outcome: RunSummary['outcome']; depth: number };
