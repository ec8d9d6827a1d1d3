import { signal } from '@preact/signals';
import { Group } from 'three';
import { problemsOf } from '../../content/problems.ts';
import type { Command } from '../../sim/commands.ts';
import type { Game } from '../../sim/game.ts';
import { Clock } from './clock.ts';
import { Eye } from './eye.ts';
import type { WorkbenchHost } from './host.ts';
import { groundAlong, rayThrough } from './rays.ts';
import type { ScenePointer, Tool } from './tool.ts';

const NOTICE_MILLISECONDS = 5000;

/** A line over the scene. */
export interface Notice {
  text: string;
  tone: 'plain' | 'bad';
}

/** What the tools share. It lasts from opening to closing, across levels. */
export class Bench {
  readonly game: Game;
  readonly clock: Clock;
  readonly eye: Eye;
  /** What is added to it is in the scene of whichever level is current. */
  readonly group = new Group();
  /** The name of the tab that shows, and its tool once that has loaded. */
  readonly tab = signal('');
  readonly tool = signal<Tool | null>(null);
  /** Whether the panel is put away, leaving the toolbar. */
  readonly folded = signal(false);
  /** Whether the mouse fights and looks, as it does with the workbench closed. */
  readonly gameHasMouse = signal(false);
  /** Whether one of the game's screens is open, which the workbench makes way for. */
  readonly isCovered = signal(false);
  /** Changes a few times a second. A panel that reads it keeps up with the state. */
  readonly pulse = signal(0);
  readonly notice = signal<Notice | null>(null);
  private noticeTimer = 0;

  constructor(readonly host: WorkbenchHost) {
    this.game = host.game;
    this.clock = new Clock(host);
    this.eye = new Eye(host.game, host.stage.camera, () => host.pilot.camera.yaw);
  }

  /** What lies under a point of the scene, in CSS pixels. */
  pointerAt(x: number, y: number): ScenePointer {
    const { stage, page, viewport } = this.host;
    // The eye may have moved since the last picture.
    if (this.eye.isDetached) viewport.place(1);
    const { clientWidth, clientHeight } = page.surface;
    const ray = rayThrough(stage.camera, (2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight);
    return { x, y, ray, ground: groundAlong(this.game, ray, this.eye.cutMetres), isFinger: false, shiftKey: false };
  }

  /** Gives the game a command, which recordings hold. A refusal is shown, and returns false. */
  ask(command: Command): boolean {
    try {
      this.host.ask(command);
    } catch (error) {
      this.say(problemsOf(error).join(' '), 'bad');
      return false;
    }
    this.refresh();
    return true;
  }

  /** Shows a line over the scene for a few seconds. */
  say(text: string, tone: Notice['tone'] = 'plain'): void {
    this.notice.value = { text, tone };
    clearTimeout(this.noticeTimer);
    this.noticeTimer = window.setTimeout(() => {
      this.notice.value = null;
    }, NOTICE_MILLISECONDS);
  }

  /** Has the panels read the state again. */
  refresh(): void {
    this.pulse.value = this.pulse.peek() + 1;
  }

  dispose(): void {
    clearTimeout(this.noticeTimer);
    this.eye.use('game');
    this.clock.dispose();
    this.group.removeFromParent();
  }
}
