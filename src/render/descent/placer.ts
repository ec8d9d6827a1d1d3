import type { Color } from 'three';
import { copyVec, type Vec3 } from '../../core/vector.ts';
import type { Batch } from '../actors/crowd/batch.ts';
import { Instance } from '../actors/crowd/instance.ts';
import { Lookout } from '../actors/crowd/lookout.ts';
import { loopedRowAt, REST_ROW, rowAt } from '../actors/crowd/reels.ts';
import type { Frame, ViewContext } from '../view.ts';

/** Poses one figure after another: `at` begins one, and `show` adds it to its batch. */
export class Placer {
  readonly instance = new Instance();
  private readonly lookout: Lookout;
  private batch!: Batch;

  /** Every figure is raised by `liftMetres`. */
  constructor(
    readonly context: ViewContext,
    private readonly liftMetres: number,
  ) {
    this.lookout = new Lookout(context);
  }

  begin(frame: Frame): void {
    this.lookout.begin(frame);
  }

  at(batch: Batch, position: Vec3, yaw = 0, scale = 1): this {
    const { instance } = this;
    this.batch = batch;
    copyVec(instance.position, position).y += this.liftMetres;
    instance.yaw = yaw;
    instance.scale = scale;
    instance.row = REST_ROW;
    instance.opacity = 1;
    instance.expression = instance.flash = instance.stretch = instance.tint.w = 0;
    return this;
  }

  tint({ r, g, b }: Color, share = 1): this {
    this.instance.tint.set(r, g, b, share);
    return this;
  }

  /** Some seconds into a clip, which stops at its end unless it `loops`. */
  play(clip: string, seconds: number, loops = false): this {
    const reel = this.batch.reels.byClip.get(clip);
    if (reel) this.instance.row = (loops ? loopedRowAt : rowAt)(reel, seconds / reel.seconds);
    return this;
  }

  /** One that `thins` is see-through where it would hide the hero. */
  show(thins = true): void {
    const { batch, instance, lookout } = this;
    if (instance.scale <= 0 || !lookout.spots(batch, instance)) return;
    if (thins) lookout.show(batch, instance);
    else {
      instance.pixels = Infinity;
      instance.castsShadow = false;
      batch.add(instance);
    }
  }
}
