import type { GameEvent } from '../../../sim/events.ts';
import type { Stager } from '../stager.ts';
import { Blows } from './blows.ts';
import { hearBosses } from './bosses.ts';
import { hearMonsters } from './monsters.ts';
import { hearMovement } from './movement.ts';
import { hearMoves } from './moves.ts';
import { hearParty } from './party.ts';
import { hearSmithy } from './smithy.ts';

/** Plays the effect that each of the game's events calls for. */
export class Happenings {
  private readonly blows: Blows;

  constructor(private readonly stager: Stager) {
    this.blows = new Blows(stager);
  }

  hear(event: GameEvent): void {
    this.blows.hear(event);
    hearMoves(this.stager, event);
    hearMovement(this.stager, event);
    hearParty(this.stager, event);
    hearMonsters(this.stager, event);
    hearBosses(this.stager, event);
    hearSmithy(this.stager, event);
  }
}
