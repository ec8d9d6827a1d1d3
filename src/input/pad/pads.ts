import type { Controls } from '../controls.ts';
import { PadInPlay } from './in-play.ts';
import { PadOnScreens } from './on-screens.ts';
import { PadReading } from './reading.ts';

const NO_PADS: readonly (Gamepad | null)[] = [];

/** The browser has no events for a pad's buttons, so while one is plugged in it is read before each tick, and each frame. */
export function attachPads(controls: Controls, cover: HTMLElement): void {
  const pads = new Pads(controls, cover);
  const look = (): void => pads.poll();
  window.addEventListener('gamepadconnected', look);
  window.addEventListener('gamepaddisconnected', look);
  controls.events.on('stepping', look);
  controls.events.on('ticking', () => pads.tick());
  look();
}

/** Of several pads, the one last touched has the controls. */
class Pads {
  /** By the browser's index. */
  private readonly readings: (PadReading | undefined)[] = [];
  private readonly inPlay: PadInPlay;
  private readonly onScreens: PadOnScreens;
  private inHand = -1;
  private isAnyPlugged = false;
  private isFrameAsked = false;
  private hasTicked = false;

  constructor(
    private readonly controls: Controls,
    cover: HTMLElement,
  ) {
    this.inPlay = new PadInPlay(controls);
    this.onScreens = new PadOnScreens(controls, cover);
  }

  /** Screens are left to the frames, so that no menu acts in the middle of a tick. */
  tick(): void {
    if (!this.isAnyPlugged || this.controls.suspended) return;
    this.hasTicked = true;
    this.poll();
    this.inPlay.tick();
  }

  poll(): void {
    const list = listPads();
    this.isAnyPlugged = false;
    for (let index = 0; index < Math.max(list.length, this.readings.length); index++) this.read(index, list[index]);
    const pad = this.readings[this.inHand];
    if (pad && this.controls.suspended) this.onScreens.obey(pad, performance.now());
    else if (pad) {
      this.onScreens.follow(pad);
      this.inPlay.obey(pad);
    }
    if (!this.isAnyPlugged || this.isFrameAsked) return;
    this.isFrameAsked = true;
    requestAnimationFrame(this.onFrame);
  }

  private readonly onFrame = (): void => {
    this.isFrameAsked = this.hasTicked;
    this.hasTicked = false;
    if (this.isFrameAsked) requestAnimationFrame(this.onFrame);
    else this.poll();
  };

  /** Wheels, pedals and some headsets call themselves pads too, but have no standard mapping. */
  private read(index: number, pad: Gamepad | null | undefined): void {
    const { controls, readings } = this;
    if (!pad?.connected || pad.mapping !== 'standard') {
      readings[index] = undefined;
      if (index === this.inHand) this.lose();
      return;
    }
    this.isAnyPlugged = true;
    readings[index] ??= new PadReading();
    readings[index].read(pad);
    if (index === this.inHand) controls.pad = pad;
    if (!readings[index].wasTouched) return;
    if (index === this.inHand) controls.use('pad');
    else this.takeUp(index, pad);
  }

  private takeUp(index: number, pad: Gamepad): void {
    const { controls } = this;
    if (this.inHand >= 0) controls.releaseAll();
    this.inHand = index;
    controls.pad = pad;
    // Another pad may have other signs on it.
    if (controls.device === 'pad') controls.events.emit({ type: 'device', device: 'pad' });
    controls.use('pad');
  }

  private lose(): void {
    this.inHand = -1;
    this.onScreens.letGo();
    this.controls.losePad();
  }
}

/** A page that is not served securely has no pads, and one in a frame may be refused them. */
function listPads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return NO_PADS;
  }
}
