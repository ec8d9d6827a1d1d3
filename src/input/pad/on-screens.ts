import { AXIS_KEYS } from '../bindings.ts';
import type { Controls } from '../controls.ts';
import { tiltScale, type Zones } from '../tilt.ts';
import { scrollScreen, sendKey, workNotice } from './as-keys.ts';
import { PAD_KEYS, type PadButton } from './layout.ts';
import type { PadReading, PadStick } from './reading.ts';

const REPEAT_MILLISECONDS = { first: 380, next: 90 };
/** A stick takes up a direction at the first reach, and keeps it down to the second. */
const STICK = { takes: 0.55, keeps: 0.35 };
const SCROLL_ZONES: Zones = { dead: 0.2, full: 0.95 };
const SCROLL_PIXELS_PER_SECOND = 800;
const LONGEST_FRAME_MILLISECONDS = 50;

/** The bar of advice must not take the pad from play, so it is answered from the menu. */
const ADVICE_OVER_MENU = 'body:has(.hub) #advice:not([hidden])';

/** A key, and whether the pad holds it just now. */
type Standing = [code: string, isHeld: (pad: PadReading, wasHeld: boolean) => boolean];

const isTowards = (amount: number, wasHeld: boolean): boolean => amount > (wasHeld ? STICK.keeps : STICK.takes);

function direction(code: string, button: PadButton, along: (stick: PadStick) => number): Standing {
  return [code, (pad, wasHeld) => pad.isDown(button) || isTowards(along(pad.left), wasHeld)];
}

const STANDINGS: Standing[] = [
  direction('ArrowUp', 'up', ({ down }) => -down),
  direction('ArrowDown', 'down', ({ down }) => down),
  direction('ArrowLeft', 'left', ({ right }) => -right),
  direction('ArrowRight', 'right', ({ right }) => right),
  [AXIS_KEYS.zoomOut[0], (pad, wasHeld) => isTowards(-pad.right.down, wasHeld)],
  [AXIS_KEYS.zoomOut[1], (pad, wasHeld) => isTowards(pad.right.down, wasHeld)],
  ...Object.entries(PAD_KEYS).map(([button, code]): Standing => [code, (pad) => pad.isDown(button as PadButton)]),
];

/** Lets a pad work the title, every screen, the cover and the advice, by standing in for their keys. */
export class PadOnScreens {
  /** For each standing. One held since play is `stale`, and does nothing until it is pressed anew. */
  private readonly states: ('up' | 'stale' | 'down')[] = STANDINGS.map(() => 'up');
  private repeating = { index: -1, dueMilliseconds: 0 };
  private lastMilliseconds = 0;

  constructor(
    private readonly controls: Controls,
    private readonly cover: HTMLElement,
  ) {}

  /** In play this only keeps track, and lets go of the keys that were sent. */
  follow(pad: PadReading): void {
    for (let index = 0; index < STANDINGS.length; index++) {
      if (!STANDINGS[index][1](pad, this.states[index] !== 'up')) this.lift(index);
      else if (this.states[index] === 'up') this.states[index] = 'stale';
    }
  }

  obey(pad: PadReading, milliseconds: number): void {
    const { controls, states, repeating } = this;
    const fresh = STANDINGS.findIndex(([, isHeld], index) => states[index] === 'up' && isHeld(pad, false));
    // One key a frame, since the screen must be drawn anew before it can take the next.
    for (const [index, [, isHeld]] of STANDINGS.entries()) if (!isHeld(pad, true)) this.lift(index);
    if (fresh >= 0) {
      states[fresh] = 'down';
      this.send(fresh, false, milliseconds + REPEAT_MILLISECONDS.first);
    } else if (states[repeating.index] === 'down' && milliseconds >= repeating.dueMilliseconds) {
      this.send(repeating.index, true, milliseconds + REPEAT_MILLISECONDS.next);
    }
    this.scroll(pad.right, milliseconds);
    if (!this.cover.hidden) return;
    if (pad.wentDown('menu')) controls.events.emit({ type: 'menu' });
    else if (pad.wentDown('view')) controls.events.emit({ type: 'screen', name: 'map' });
    else if (pad.wentDown('RT')) controls.events.emit({ type: 'dismiss' });
  }

  letGo(): void {
    for (const index of STANDINGS.keys()) this.lift(index);
  }

  private send(index: number, repeat: boolean, dueMilliseconds: number): void {
    const [code] = STANDINGS[index];
    this.repeating = { index, dueMilliseconds };
    const notice = this.cover.hidden ? document.querySelector<HTMLElement>(ADVICE_OVER_MENU) : this.cover;
    if (!notice) sendKey('keydown', code, repeat);
    else if (!repeat) workNotice(notice, code);
  }

  private lift(index: number): void {
    if (this.states[index] === 'down') sendKey('keyup', STANDINGS[index][0]);
    this.states[index] = 'up';
  }

  private scroll({ down, reach }: PadStick, milliseconds: number): void {
    const seconds = Math.min(milliseconds - this.lastMilliseconds, LONGEST_FRAME_MILLISECONDS) / 1000;
    const push = this.controls.device === 'pad' ? down * tiltScale(reach, SCROLL_ZONES) : 0;
    this.lastMilliseconds = milliseconds;
    if (push !== 0) scrollScreen(push * SCROLL_PIXELS_PER_SECOND * seconds);
  }
}
