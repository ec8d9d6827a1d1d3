import type { Vec3 } from '../../core/vector.ts';
import type { Guide } from '../guide/state.ts';

/** `key` names a string. */
export interface Line {
  speaker: string;
  key: string;
}

export interface Choice {
  id: string;
  key: string;
  look: 'smithy' | 'bench' | 'shop' | 'offer' | 'ready' | 'reply' | 'leave';
}

/** A dialogue. It changes nothing until its last line has been heard, so one that is cut short can be had again. */
export interface Talk {
  /** The kind of the villager or companion. */
  person: string;
  lines: Line[];
  index: number;
  /** They are offered with the last line. */
  choices: Choice[];
  /** The quest that it is about, and the choice that has been made. */
  quest: string | null;
  choice: string | null;
}

/** Where the tracked quest leads: to a place, a person, or the gate of another level. A riddle leads `nowhere`. */
export interface Goal {
  quest: string;
  kind: 'place' | 'person' | 'gate' | 'nowhere';
  position: Vec3;
}

/** A villager who waits at a place for a quest or, with `null`, follows the hero. */
export interface Errand {
  villager: string;
  at: [x: number, z: number] | null;
}

/** The monsters that a quest has put in the level. */
export interface Pack {
  quest: string;
  name: string;
  ids: number[];
  /** How long they have all been dead. */
  fallenTicks: number;
}

export interface QuestsState {
  talk: Talk | null;
  /** By person, how often they have been chatted with on this visit. */
  chats: Record<string, number>;
  goal: Goal | null;
  /** The trail to the goal. There is none while the player has a ping of her own. */
  guide: Guide | null;
  errands: Errand[];
  packs: Pack[];
  /** The race or the delivery that is being timed, and how many of a race's rings are behind her. */
  clock: { quest: string; ticksLeft: number; rings: number } | null;
  /** The quest whose step is about to be remarked on. */
  remark: { quest: string; tick: number } | null;
  /** By quest, the tick on which its step began, or this visit did. */
  since: Record<string, number>;
  /** The ids of the gates that refuse her. */
  lockedGates: string[];
}

export function createQuestsState(): QuestsState {
  return {
    talk: null,
    chats: {},
    goal: null,
    guide: null,
    errands: [],
    packs: [],
    clock: null,
    remark: null,
    since: {},
    lockedGates: [],
  };
}
