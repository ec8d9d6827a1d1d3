import type { Bench } from './bench.ts';
import type { Pointers } from './pointers.ts';

/** Physical keys that the game leaves free. */
const SHORTCUTS: Record<string, (bench: Bench, event: KeyboardEvent) => void> = {
  Slash: ({ clock }) => {
    clock.held.value = !clock.held.value;
  },
  Period: ({ clock }, { shiftKey }) => clock.step(shiftKey ? 10 : 1),
  Comma: ({ clock }) => clock.cycleSpeed(),
  Digit8: ({ eye }) => eye.use('game'),
  Digit9: ({ eye }) => eye.use('free'),
  Digit0: ({ eye }) => eye.use('top'),
  KeyH: ({ folded }) => {
    folded.value = !folded.value;
  },
};

/** Pairs of keys that push a motion of the free camera or the top view towards -1 and 1. */
const FLYING = {
  right: ['KeyA', 'KeyD'],
  forward: ['KeyS', 'KeyW'],
  up: ['KeyQ', 'KeyE'],
  turnRight: ['ArrowLeft', 'ArrowRight'],
  turnDown: ['ArrowUp', 'ArrowDown'],
  out: ['Equal', 'Minus'],
} as const;
const HASTE_KEYS = ['ShiftLeft', 'ShiftRight'];
const FLYING_CODES = new Set<string>([...Object.values(FLYING).flat(), ...HASTE_KEYS]);
/** A second: heights of the picture, radians, and the logarithm of a distance. */
const RATE = { pan: 0.9, turn: 1.8, zoom: 1.5 };
const HASTE = 3;
const FIELDS = 'textarea, select, input:not([type=checkbox])';
/** These work a button or a slider that has been reached with Tab. */
const CONTROL_KEYS = new Set(['Space', 'Enter', 'Tab']);

/** Takes keys before the game does: for the showing tool, the clock and the cameras. */
export class Keys {
  private readonly down = new Set<string>();

  constructor(
    private readonly bench: Bench,
    private readonly pointers: Pointers,
    signal: AbortSignal,
  ) {
    window.addEventListener('keydown', (event) => this.press(event), { capture: true, signal });
    window.addEventListener('keyup', ({ code }) => this.down.delete(code), { capture: true, signal });
    window.addEventListener('blur', () => this.down.clear(), { signal });
  }

  /** Flies the camera by the keys that are down. */
  update(seconds: number): void {
    const { down } = this;
    const { eye } = this.bench;
    if (down.size === 0 || !eye.isDetached) return;
    const haste = HASTE_KEYS.some((code) => down.has(code)) ? HASTE : 1;
    const push = (motion: keyof typeof FLYING, rate: number): number =>
      (Number(down.has(FLYING[motion][1])) - Number(down.has(FLYING[motion][0]))) * rate * haste * seconds;
    const moves = [push('right', RATE.pan), push('forward', RATE.pan), push('up', RATE.pan / 2)] as const;
    if (moves.some((move) => move !== 0)) eye.pan(...moves);
    if (eye.mode.peek() === 'free') eye.orbit(push('turnRight', RATE.turn), push('turnDown', RATE.turn / 2));
    eye.zoom(push('out', RATE.zoom));
  }

  private press(event: KeyboardEvent): void {
    if (this.bench.isCovered.peek()) return;
    const control = event.target instanceof HTMLElement && event.target.closest('.bench') ? event.target : null;
    if (control?.matches(FIELDS) || (control && CONTROL_KEYS.has(event.code))) {
      if (event.code === 'Escape') control.blur();
      // The field's own listeners must hear it, so the panel stops it on its way back up.
      return;
    }
    if (!this.take(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  private take(event: KeyboardEvent): boolean {
    const { bench } = this;
    const { code } = event;
    if (code === 'Escape' && this.pointers.cancelDrag()) return true;
    if (bench.tool.peek()?.key?.(event)) return true;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    if (Object.hasOwn(SHORTCUTS, code)) {
      if (!event.repeat || code === 'Period') SHORTCUTS[code](bench, event);
      return true;
    }
    if (!bench.eye.isDetached || !FLYING_CODES.has(code)) return false;
    this.down.add(code);
    return true;
  }
}

/** Keeps from the game what is typed into the panel. */
export function keepTyping(event: KeyboardEvent): void {
  if ((event.target as Element).matches(FIELDS) || CONTROL_KEYS.has(event.code)) event.stopPropagation();
}
