import { angleBetween } from '../../core/maths.ts';
import { distance, type Vec3, yawTowards } from '../../core/vector.ts';
import type { Character, WorldState } from '../state.ts';
import type { Prompt } from '../village/state.ts';

/** Puts one thing forward. `id` tells it from the others of its kind. */
export type Offer = (id: number, position: Vec3, withinMetres: number) => void;

/** A kind of thing that the interact button can use. */
export interface Offers {
  kind: string;
  /** Offers each that could be used now. It is called in every tick. */
  list(leader: Character, offer: Offer): void;
  /** Called when the prompt passes to one. */
  words(id: number): Pick<Prompt, 'label' | 'name' | 'icon'>;
  use(id: number): void;
}

/** A thing behind her counts as this much further away than one in front. */
const BEHIND_METRES = 1.8;
/** The thing on offer keeps the prompt until another is this much better, or she is this far beyond its reach. */
const LOYALTY_METRES = { rival: 0.4, reach: 0.3 };
const NO_WORDS = { label: '', name: '', icon: '' };

/** Picks the one thing that the interact button would use, by distance and facing, and keeps it in `state.village.prompt`. */
export class Prompts {
  private readonly kinds: Offers[] = [];
  private leader: Character | null = null;
  private listing: Offers | null = null;
  private best: Offers | null = null;
  private bestId = 0;
  private bestMetres = 0;

  constructor(private readonly state: WorldState) {}

  add(offers: Offers): void {
    this.kinds.push(offers);
  }

  /** With no leader there is no prompt. */
  choose(leader: Character | null): void {
    const { state, kinds } = this;
    const { prompt } = state.village;
    this.leader = leader;
    this.clear();
    for (let i = 0; leader && i < kinds.length; i++) {
      this.listing = kinds[i];
      kinds[i].list(leader, this.weigh);
    }
    const { best, bestId: id } = this;
    const kind = best?.kind ?? '';
    if (kind !== prompt.kind || id !== prompt.id) Object.assign(prompt, best?.words(id) ?? NO_WORDS, { kind, id });
    state.promptIndex = kind === 'fixture' ? id : -1;
    state.party.promptId = kind === 'person' ? id : 0;
  }

  get isOffering(): boolean {
    return this.best !== null;
  }

  /** Uses what is on offer, and withdraws it for the rest of the tick. */
  use(): void {
    const { best, bestId } = this;
    this.choose(null);
    best?.use(bestId);
  }

  private clear(): void {
    this.best = null;
    this.bestId = 0;
    this.bestMetres = Infinity;
  }

  private readonly weigh: Offer = (id, position, withinMetres) => {
    const leader = this.leader as Character;
    const { prompt } = this.state.village;
    const holds = prompt.id === id && prompt.kind === this.listing?.kind;
    const metres = distance(position, leader.position);
    if (metres > withinMetres + (holds ? LOYALTY_METRES.reach : 0)) return;
    // She is not asked to face what she is standing on.
    const turn = (angleBetween(yawTowards(leader.position, position), leader.yaw) / Math.PI) * Math.min(metres, 1);
    const seeming = metres + turn * BEHIND_METRES - (holds ? LOYALTY_METRES.rival : 0);
    if (seeming >= this.bestMetres) return;
    this.best = this.listing;
    this.bestId = id;
    this.bestMetres = seeming;
  };
}
