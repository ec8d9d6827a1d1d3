import { type Color, NormalBlending, Vector3 } from 'three';
import { TICK_SECONDS } from '../../../core/time.ts';
import type { Vec3 } from '../../../core/vector.ts';
import { FixedGroup } from '../../fixed-group.ts';
import type { Lighting } from '../../lighting.ts';
import { Figure } from '../figure.ts';
import type { Model } from '../model.ts';
import { Rig } from '../rig.ts';
import type { Blade } from './blade.ts';
import type { Puppet } from './puppet.ts';
import { Stow } from './stow.ts';

/** How long into a blink each image is left behind. */
const DELAYS_SECONDS = [0.035, 0.1];
const LIFE_SECONDS = 0.34;
const OPACITY = 0.9;
const DETAIL = 1;

const place = new Vector3();

/** The glowing copies of herself that a blink leaves along its way. */
export class AfterImages extends FixedGroup {
  private readonly figures: Figure[];
  private readonly rig: Rig;
  private readonly stow: Stow;
  private readonly from = new Vector3();
  private startSeconds = -Infinity;
  private imagesLeftBehind = 0;

  constructor(
    lighting: Lighting,
    model: Model,
    private readonly blade: Blade,
  ) {
    super();
    this.rig = new Rig(model);
    this.stow = new Stow(this.rig);
    this.figures = DELAYS_SECONDS.map(() => {
      const figure = new Figure(lighting, model);
      figure.setDetail(DETAIL);
      figure.outline.visible = figure.body.castShadow = figure.visible = false;
      Object.assign(figure.materials.body, { transparent: true, blending: NormalBlending });
      return figure;
    });
    this.add(...this.figures);
  }

  begin(from: Vec3, tick: number): void {
    this.from.copy(from);
    this.startSeconds = tick * TICK_SECONDS;
    this.imagesLeftBehind = 0;
  }

  update(puppet: Puppet, seconds: number, colour: Color): void {
    const elapsed = seconds - this.startSeconds;
    for (let i = 0; i < this.figures.length; i++) {
      const figure = this.figures[i];
      const age = (elapsed - DELAYS_SECONDS[i]) / LIFE_SECONDS;
      figure.visible = age >= 0 && age < 1;
      if (!figure.visible) continue;
      if (i >= this.imagesLeftBehind) this.leaveBehind(i, puppet, DELAYS_SECONDS[i] / elapsed);
      figure.materials.body.uniforms.uGhost.value.set(colour.r, colour.g, colour.b, OPACITY * (1 - age) ** 1.5);
    }
  }

  override dispose(): void {
    this.removeFromParent();
    for (const figure of this.figures) figure.dispose();
  }

  /** A frame may come late, so the image is put back to where she was when it fell due. */
  private leaveBehind(index: number, puppet: Puppet, shareOfTheWay: number): void {
    this.rig.pose.set(puppet.rig.pose);
    this.rig.placement
      .copy(puppet.rig.placement)
      .setPosition(place.lerpVectors(this.from, puppet.position, shareOfTheWay));
    this.rig.update();
    this.stow.apply(puppet.animator.stowed);
    this.blade.disarm(this.rig);
    this.figures[index].follow(this.rig);
    this.imagesLeftBehind = index + 1;
  }
}
