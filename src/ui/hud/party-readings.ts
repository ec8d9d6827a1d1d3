import { type Signal, signal } from '@preact/signals';
import type { StrategyName } from '../../content/companions.ts';
import type { Element } from '../../content/elements.ts';
import { isBurstReady } from '../../sim/character/energy.ts';
import { isOnAuto } from '../../sim/party/members.ts';
import type { Character, WorldState } from '../../sim/state.ts';

/** A member of the party, as its portrait shows it. */
export interface Member {
  id: number;
  kind: string;
  element: Signal<Element>;
  /** Shares, from 0 to 1. */
  health: Signal<number>;
  energy: Signal<number>;
  burstReady: Signal<boolean>;
  fallen: Signal<boolean>;
  /** The one that it has whenever it is not being played. */
  strategy: Signal<StrategyName>;
}

const STEPS = 40;

/** The party as signals, rounded to what can be seen. */
export class PartyReadings {
  readonly members = signal<readonly Member[]>([]);
  readonly playedId = signal(0);
  readonly auto = signal(false);
  private characters: readonly Character[] = [];

  update(state: WorldState): void {
    if (this.isStale(state)) {
      this.characters = state.characters.filter(({ membership }) => membership === 'member');
      this.members.value = this.characters.map(createMember);
    }
    const members = this.members.peek();
    for (let i = 0; i < members.length; i++) readMember(members[i], this.characters[i]);
    this.playedId.value = state.heroId;
    this.auto.value = isOnAuto(state);
  }

  /** Members only ever join, and a new level has new characters. */
  private isStale({ characters }: WorldState): boolean {
    let count = 0;
    for (let i = 0; i < characters.length; i++) if (characters[i].membership === 'member') count += 1;
    return count !== this.characters.length || characters[0] !== this.characters[0];
  }
}

/** A fighter's energy as a share. It reads full only when it is. */
export function energyShare({ energy, rules }: Character): number {
  return Math.floor((energy / rules.burst.energy.max) * STEPS) / STEPS;
}

function createMember({ id, kind, element, unplayedStrategy }: Character): Member {
  return {
    id,
    kind,
    element: signal(element),
    health: signal(1),
    energy: signal(0),
    burstReady: signal(false),
    fallen: signal(false),
    strategy: signal(unplayedStrategy),
  };
}

function readMember(member: Member, character: Character): void {
  member.element.value = character.element;
  member.health.value = Math.ceil((character.health.hp / character.stats.values.maxHp) * STEPS) / STEPS;
  member.energy.value = energyShare(character);
  member.burstReady.value = isBurstReady(character);
  member.fallen.value = character.state === 'dead';
  member.strategy.value = character.unplayedStrategy;
}
