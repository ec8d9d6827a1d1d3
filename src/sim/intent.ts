import type { Element } from '../content/elements.ts';

/** Bits of `Intent.held` and `Intent.pressed`. */
export const Button = {
  attack: 1,
  skill: 2,
  blink: 4,
  jump: 8,
  guard: 16,
  nextElement: 32,
  interact: 64,
  lock: 128,
  burst: 256,
  /** Passes control to the next member of the party. */
  swap: 512,
  /** Turns auto-battle on or off. */
  auto: 1024,
  /** Switches the companions between Offensive and Defensive. */
  tactics: 2048,
  /** The two quick slots. */
  quick1: 4096,
  quick2: 8192,
} as const;

/** What a player or a strategy wants a character to do during one tick. */
export interface Intent {
  /** The wished movement in world space, of length 0 to 1. */
  moveX: number;
  moveZ: number;
  /** Where the view faces. "In view" is a fixed cone about it. */
  viewYaw: number;
  /** Buttons that are down. */
  held: number;
  /** Buttons that went down since the last tick, even if they are already up again. */
  pressed: number;
  /** Whether pulling the move straight back from an attacker raises the shield. */
  pullBackGuards: boolean;
  /** An element picked directly. A fighter with skills of its own takes the one in that place: water is the first. */
  element: Element | null;
  /** An enemy picked to lock on to, or 0. */
  lockId: number;
}

export function createIntent(): Intent {
  return { moveX: 0, moveZ: 0, viewYaw: 0, held: 0, pressed: 0, pullBackGuards: false, element: null, lockId: 0 };
}
