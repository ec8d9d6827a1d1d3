import { length2 } from '../../core/maths.ts';
import { PAD_BUTTONS, type PadButton } from './layout.ts';

/** A trigger goes down at the first, and comes up only below the second, so that a resting finger cannot chatter. */
const TRIGGER = { down: 0.35, up: 0.2 };
/** A worn stick drifts, but not this far: beyond it there is a thumb. */
const DELIBERATE_REACH = 0.4;

export interface PadStick {
  right: number;
  down: number;
  reach: number;
}

const BITS = Object.fromEntries(PAD_BUTTONS.map((name, index) => [name, 1 << index])) as Record<PadButton, number>;

/** One pad as it was last read, and what changed. It is reused. */
export class PadReading {
  readonly left: PadStick = { right: 0, down: 0, reach: 0 };
  readonly right: PadStick = { right: 0, down: 0, reach: 0 };
  /** Whether a button has just gone down, or a stick has just been pushed. */
  wasTouched = false;
  private held = 0;
  private before = 0;

  get isPushed(): boolean {
    return Math.max(this.left.reach, this.right.reach) > DELIBERATE_REACH;
  }

  read({ buttons, axes }: Pick<Gamepad, 'buttons' | 'axes'>): void {
    const wasPushed = this.isPushed;
    this.before = this.held;
    this.held = 0;
    for (let index = 0; index < PAD_BUTTONS.length && index < buttons.length; index++) {
      const { pressed, value } = buttons[index];
      const threshold = this.before & (1 << index) ? TRIGGER.up : TRIGGER.down;
      if (value > 0 ? value > threshold : pressed) this.held |= 1 << index;
    }
    readStick(this.left, axes[0], axes[1]);
    readStick(this.right, axes[2], axes[3]);
    this.wasTouched = (this.held & ~this.before) !== 0 || (this.isPushed && !wasPushed);
  }

  isDown(button: PadButton): boolean {
    return (this.held & BITS[button]) !== 0;
  }

  wentDown(button: PadButton): boolean {
    return (this.held & ~this.before & BITS[button]) !== 0;
  }

  wentUp(button: PadButton): boolean {
    return (this.before & ~this.held & BITS[button]) !== 0;
  }
}

function readStick(stick: PadStick, right: number, down: number): void {
  stick.right = Number.isFinite(right) ? right : 0;
  stick.down = Number.isFinite(down) ? down : 0;
  stick.reach = length2(stick.right, stick.down);
}
