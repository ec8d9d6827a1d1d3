import type { Element } from '../content/elements.ts';
import { Emitter } from '../core/events.ts';
import { Button } from '../sim/intent.ts';
import type { Action, Axis, SCREEN_KEYS } from './bindings.ts';
import { type Keymap, keymapOf } from './keymap.ts';

/** What the player last used. The mouse counts as the keyboard. */
export type Device = 'keyboard' | 'touch' | 'pad';

export type ControlEvent =
  | { type: 'device'; device: Device }
  /** Everything was let go on the player's behalf: devices forget what they were tracking. */
  | { type: 'released' }
  | { type: 'suspended' | 'pointerLent' }
  | { type: 'menu' | 'inspector' | 'pointerFreed' }
  /** Asks to open a screen, or to close it if it is open. */
  | { type: 'screen'; name: keyof typeof SCREEN_KEYS }
  /** The interact key, while play is suspended. */
  | { type: 'dismiss' }
  /** A tick is about to read the controls, or the console is about to step: time to ask the devices that have no events. */
  | { type: 'ticking' | 'stepping' }
  /** The pad that was in hand has gone. */
  | { type: 'unplugged' }
  /** A pad's wheel of elements, and the way that its stick points. */
  | { type: 'wheelOpened' | 'wheelClosed' }
  | { type: 'wheelTurned'; right: number; down: number }
  /** A short touch on the scene, in CSS pixels. */
  | { type: 'tap'; x: number; y: number };

const BUTTON_BITS = Object.values(Button);
/** Enough to cycle to any element between two slow frames. */
const MAX_WAITING_PRESSES = 4;

/** What the player's hands are doing, whatever the device. Devices write here; ticks and frames read. */
export class Controls {
  readonly events = new Emitter<ControlEvent>();
  /** From the keys: -1, 0 or 1. */
  readonly axes: Record<Axis, number> = { moveRight: 0, moveForward: 0, lookRight: 0, lookDown: 0, zoomOut: 0 };
  /** From a stick, past its dead zone, of length 0 to 1. */
  readonly stick = { right: 0, forward: 0, touched: false };
  /** From a pad's right stick, each -1 to 1. */
  readonly lookStick = { right: 0, down: 0, zoomOut: 0 };
  /** Dragged, pinched and scrolled since last read: radians, and the logarithm of a distance. */
  readonly dragged = { right: 0, down: 0, zoomOut: 0 };
  keymap: Keymap = keymapOf({});
  /** The pad last touched, while it is plugged in. */
  pad: Gamepad | null = null;
  element: Element | null = null;
  lockId = 0;
  /** The bits of the buttons that are down. */
  held = 0;
  /** While true, nothing reaches the game. */
  suspended = true;
  /** While true, the mouse is never locked: a debug tool points with it. */
  isPointerLent = false;

  private readonly holders = new Map<string, number>();
  private readonly waitingPresses = BUTTON_BITS.map(() => 0);

  /** What prompts go back to when the pad is unplugged. */
  private beforePad: Device = 'keyboard';

  constructor(public device: Device) {}

  use(device: Device): void {
    if (device === this.device) return;
    if (device === 'pad') this.beforePad = this.device;
    this.device = device;
    this.events.emit({ type: 'device', device });
  }

  /** A pad that had been put down for another device goes quietly. */
  losePad(): void {
    this.pad = null;
    this.releaseAll();
    if (this.device !== 'pad') return;
    this.use(this.beforePad);
    this.events.emit({ type: 'unplugged' });
  }

  /** `holder` names the key or finger, so that an action stays held until the last of them lets go. */
  press(action: Action, holder: string): void {
    if (this.suspended) return;
    const index = BUTTON_BITS.indexOf(Button[action]);
    this.waitingPresses[index] = Math.min(this.waitingPresses[index] + 1, MAX_WAITING_PRESSES);
    this.holders.set(holder, Button[action]);
    this.held |= Button[action];
  }

  release(holder: string): void {
    this.holders.delete(holder);
    this.held = 0;
    for (const bit of this.holders.values()) this.held |= bit;
  }

  tap(action: Action): void {
    this.press(action, 'tap');
    this.release('tap');
  }

  pick(element: Element): void {
    if (!this.suspended) this.element = element;
  }

  drag(right: number, down: number, zoomOut = 0): void {
    if (this.suspended) return;
    this.dragged.right += right;
    this.dragged.down += down;
    this.dragged.zoomOut += zoomOut;
  }

  /** The bits of the buttons pressed since last asked. Two presses of one button come out on two ticks. */
  takePresses(): number {
    let pressed = 0;
    for (let i = 0; i < BUTTON_BITS.length; i++) {
      if (this.waitingPresses[i] === 0) continue;
      this.waitingPresses[i] -= 1;
      pressed |= BUTTON_BITS[i];
    }
    return pressed;
  }

  suspend(on: boolean): void {
    if (on === this.suspended) return;
    this.suspended = on;
    this.releaseAll();
    if (on) this.events.emit({ type: 'suspended' });
  }

  lendPointer(on: boolean): void {
    this.isPointerLent = on;
    if (on) this.events.emit({ type: 'pointerLent' });
  }

  releaseAll(): void {
    this.holders.clear();
    this.held = 0;
    this.waitingPresses.fill(0);
    this.element = null;
    this.lockId = 0;
    for (const axis of Object.keys(this.axes) as Axis[]) this.axes[axis] = 0;
    Object.assign(this.stick, { right: 0, forward: 0, touched: false });
    Object.assign(this.lookStick, { right: 0, down: 0, zoomOut: 0 });
    Object.assign(this.dragged, { right: 0, down: 0, zoomOut: 0 });
    this.events.emit({ type: 'released' });
  }
}
