import { approach } from '../../../core/maths.ts';
import type { Lighting } from '../../lighting.ts';
import type { Frame } from '../../view.ts';
import { Figure } from '../figure.ts';
import type { Model } from '../model.ts';
import { Rig } from '../rig.ts';

const CLOSING_SECONDS = 0.16;

/** The glider, in the same place as the fighter who hangs from it. It closes by playing `open` backwards. */
export class Glider extends Figure {
  readonly rig: Rig;
  private opened = 0;
  private flownSeconds = 0;

  constructor(lighting: Lighting, model: Model) {
    super(lighting, model);
    this.rig = new Rig(model);
    this.visible = false;
  }

  update(fighter: Rig, isOpen: boolean, { deltaSeconds }: Frame): void {
    const { rig, model } = this;
    const seconds = isOpen ? (model.clips.get('open')?.seconds ?? CLOSING_SECONDS) : CLOSING_SECONDS;
    this.opened = approach(this.opened, Number(isOpen), deltaSeconds / seconds);
    this.flownSeconds = this.opened < 1 ? 0 : this.flownSeconds + deltaSeconds;
    this.visible = this.opened > 0;
    if (!this.visible) return;
    rig.placement.copy(fighter.placement);
    if (this.opened < 1) rig.play('open', this.opened);
    else rig.play('fly', (this.flownSeconds / (model.clips.get('fly')?.seconds ?? 1)) % 1);
    this.follow(rig);
  }
}
