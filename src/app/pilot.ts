import type { Controls } from '../input/controls.ts';
import { IntentReader } from '../input/intent-reader.ts';
import { LookReader } from '../input/look.ts';
import { FollowCamera } from '../render/camera/follow-camera.ts';
import type { Game } from '../sim/game.ts';
import type { Settings } from './settings.ts';

/** The player's part of a tick: hands to game to camera. It needs no page. */
export class Pilot {
  readonly camera: FollowCamera;
  /** Takes the player's place in each tick, as a replay does: it steps the game, and the camera follows. */
  standIn: (() => void) | null = null;
  private readonly intents: IntentReader;
  private readonly looks: LookReader;

  constructor(
    private readonly game: Game,
    controls: Controls,
    settings: Settings,
  ) {
    this.camera = new FollowCamera(game, settings);
    this.intents = new IntentReader(controls, settings);
    this.looks = new LookReader(controls, settings);
  }

  /** Also called before each frame, since a fast screen has frames with no tick. */
  look(): void {
    this.camera.look(this.looks.takeDragged());
  }

  tick(): void {
    const { game, camera } = this;
    this.look();
    const intent = this.intents.read(camera, game.state);
    if (this.standIn) this.standIn();
    else if (game.state.paused) return;
    else game.step(intent);
    game.site.probe?.lap('recording');
    camera.step(this.looks.heldForTick(), intent.moveX !== 0 || intent.moveZ !== 0);
    game.site.probe?.lap('camera');
  }
}
