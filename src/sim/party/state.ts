export interface PartyState {
  /** The villager or waiting companion whom the interact button would speak to, or 0. */
  promptId: number;
  /** The member who takes control as soon as a burst allows, or 0. */
  nextId: number;
  /** Its blows are softened, since it is on auto-battle against a boss. */
  outmatched: boolean;
  /** How long every member has been down. */
  fallenTicks: number;
}

export function createPartyState(): PartyState {
  return { promptId: 0, nextId: 0, outmatched: false, fallenTicks: 0 };
}
