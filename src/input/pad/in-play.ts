import { toTicks } from '../../core/time.ts';
import type { Controls } from '../controls.ts';
import { tiltScale, type Zones } from '../tilt.ts';
import { PAD_ACTIONS, PAD_HOLDS } from './layout.ts';
import type { PadReading, PadStick } from './reading.ts';

const MOVE_ZONES: Zones = { dead: 0.2, full: 0.9 };
const LOOK_ZONES: Zones = { dead: 0.16, full: 0.95 };
/** The look stick starts at this share of its gain, for fine aim, and has it all at full tilt. */
const FINE_LOOK_SHARE = 0.3;
const WHEEL_REACH = 0.55;
const ACTIONS = Object.keys(PAD_ACTIONS) as (keyof typeof PAD_ACTIONS)[];

type Hold = keyof typeof PAD_HOLDS;
const HOLDS = Object.keys(PAD_HOLDS) as Hold[];
const HOLD_TICKS: Record<Hold, number> = { wheel: toTicks(0.25), tactics: toTicks(0.4), bag: toTicks(0.4) };
const UP = -1;

/** Writes a pad into the controls while the game is being played. */
export class PadInPlay {
  /** How long each button that has two uses has been down, or `UP`. */
  private readonly heldTicks: Record<Hold, number> = { wheel: UP, tactics: UP, bag: UP };
  /** After the wheel, the stick that picked from it must come home before it turns the view. */
  private rightStick: 'looks' | 'picks' | 'returning' = 'looks';
  private isSteering = false;

  constructor(private readonly controls: Controls) {
    controls.events.on('released', () => {
      for (const hold of HOLDS) this.heldTicks[hold] = UP;
      this.rightStick = 'looks';
      this.isSteering = false;
    });
  }

  obey(pad: PadReading): void {
    const { controls } = this;
    // A pad that lies on the desk may drift.
    const isInHand = controls.device === 'pad' || pad.isPushed;
    this.steer(pad.left, isInHand);
    this.look(pad.right, isInHand, pad.isDown('L3'));
    for (let i = 0; i < ACTIONS.length; i++) {
      const button = PAD_ACTIONS[ACTIONS[i]];
      if (pad.wentDown(button)) controls.press(ACTIONS[i], `pad:${button}`);
      else if (pad.wentUp(button)) controls.release(`pad:${button}`);
    }
    for (let i = 0; i < HOLDS.length; i++) {
      const button = PAD_HOLDS[HOLDS[i]];
      if (pad.wentDown(button)) this.heldTicks[HOLDS[i]] = 0;
      else if (pad.wentUp(button)) this.letGo(HOLDS[i]);
    }
    if (pad.wentDown('menu')) controls.events.emit({ type: 'menu' });
  }

  /** Holds are timed in ticks, so that stepping by hand times them too. */
  tick(): void {
    for (let i = 0; i < HOLDS.length; i++) {
      const hold = HOLDS[i];
      if (this.heldTicks[hold] !== UP && ++this.heldTicks[hold] === HOLD_TICKS[hold]) this.beginHold(hold);
    }
  }

  private beginHold(hold: Hold): void {
    const { controls } = this;
    if (hold === 'tactics') controls.tap('tactics');
    else if (hold === 'bag') controls.events.emit({ type: 'screen', name: 'bag' });
    else {
      this.rightStick = 'picks';
      controls.events.emit({ type: 'wheelOpened' });
    }
  }

  private letGo(hold: Hold): void {
    const { controls } = this;
    const ticks = this.heldTicks[hold];
    this.heldTicks[hold] = UP;
    if (ticks === UP) return;
    if (ticks < HOLD_TICKS[hold]) {
      if (hold === 'bag') controls.events.emit({ type: 'screen', name: 'map' });
      else controls.tap(hold === 'wheel' ? 'nextElement' : 'auto');
    } else if (hold === 'wheel') {
      this.rightStick = 'returning';
      controls.events.emit({ type: 'wheelClosed' });
    }
  }

  /** The stick is shared with the touch screen's, so a pad at rest leaves it alone. */
  private steer({ right, down, reach }: PadStick, isInHand: boolean): void {
    const { stick } = this.controls;
    const scale = isInHand ? tiltScale(reach, MOVE_ZONES) : 0;
    if (scale === 0 && !this.isSteering) return;
    this.isSteering = scale > 0;
    stick.touched = this.isSteering;
    stick.right = right * scale;
    stick.forward = -down * scale;
  }

  private look({ right, down, reach }: PadStick, isInHand: boolean, zooms: boolean): void {
    const { lookStick, events } = this.controls;
    if (this.rightStick === 'picks' && reach > WHEEL_REACH) events.emit({ type: 'wheelTurned', right, down });
    if (this.rightStick === 'returning' && reach < 2 * LOOK_ZONES.dead) this.rightStick = 'looks';
    const scale = isInHand && this.rightStick === 'looks' ? tiltScale(reach, LOOK_ZONES) : 0;
    const gain = scale * (FINE_LOOK_SHARE + (1 - FINE_LOOK_SHARE) * scale * reach);
    lookStick.right = zooms ? 0 : right * gain;
    lookStick.down = zooms ? 0 : down * gain;
    lookStick.zoomOut = zooms ? down * gain : 0;
  }
}
