import { Color } from 'three';
import type { Item } from '../../../content/items/item.ts';
import type { GameView } from '../../../sim/game-view.ts';
import { wornIn } from '../../../sim/items/outfit.ts';
import type { OnDemand } from '../../on-demand.ts';
import type { ViewContext } from '../../view.ts';
import { Figure } from '../figure.ts';
import { jointIndex, type Model } from '../model.ts';
import { Rig } from '../rig.ts';
import type { SharedShadow } from './shared-shadow.ts';

/** The weapon that is equipped, in place of the sword and scabbard of its bearer's own model. A model with no sword keeps its own arms. */
export class Blade {
  /** Of its trail with no element on it, or `null` for the model's own sword. */
  colour: Color | null = null;
  private readonly held: number;
  private readonly stowed: number;
  private shown: { figure: Figure; rig: Rig } | null = null;
  private uid: number | undefined;
  private item: Item | undefined;

  constructor(
    private readonly context: Pick<ViewContext, 'game' | 'scene' | 'lighting'>,
    private readonly shadows: SharedShadow,
    private readonly bearer: Rig,
  ) {
    this.held = jointIndex(bearer.model, 'sword');
    this.stowed = jointIndex(bearer.model, 'swordStowed');
  }

  /** Call it once the bearer is posed and before its figure follows: it takes the sword's place, and shrinks that to nothing. */
  take(models: OnDemand<Model>): void {
    if (this.held < 0 || this.stowed < 0) return;
    this.choose(models);
    if (!this.shown) return;
    const { figure, rig } = this.shown;
    rig.placement.copy(this.bearer.matrices[this.held]);
    figure.follow(rig.update());
    this.disarm(this.bearer);
  }

  /** Takes the model's own sword from a posed copy of the bearer, if she has another. */
  disarm({ matrices }: Rig): void {
    if (!this.shown) return;
    matrices[this.held].multiplyScalar(0);
    matrices[this.stowed].multiplyScalar(0);
  }

  /** Looks as its bearer's figure does in this frame. */
  match({ look, outline, body }: Figure, sharesShadow: boolean): void {
    if (!this.shown) return;
    const { figure, rig } = this.shown;
    figure.visible = true;
    figure.look.uTint.value.copy(look.uTint.value);
    figure.look.uFlash.value = look.uFlash.value;
    figure.look.uOpacity.value = look.uOpacity.value;
    figure.outline.visible = outline.visible;
    figure.body.castShadow = body.castShadow;
    if (sharesShadow) this.shadows.cast(rig, 0);
  }

  hide(): void {
    if (this.shown) this.shown.figure.visible = false;
  }

  dispose(): void {
    if (this.shown) this.shadows.forget(this.shown.rig);
    this.shown?.figure.dispose();
    this.shown = this.colour = null;
  }

  /** She keeps the last blade until the next one's model has come. */
  private choose(models: OnDemand<Model>): void {
    const item = this.wielded(this.context.game);
    const name = item?.gear?.model;
    if (name === this.shown?.figure.model.name) return;
    const model = name === undefined ? null : models.get(name);
    if (model === undefined) return;
    this.dispose();
    if (!model || !item) return;
    this.shown = { figure: new Figure(this.context.lighting, model), rig: new Rig(model) };
    this.colour = new Color(item.colours[1]);
    this.context.scene.add(this.shown.figure);
  }

  private wielded({ state: { items, progress }, content }: GameView): Item | undefined {
    if (progress.items.worn.weapon !== this.uid) {
      this.uid = progress.items.worn.weapon;
      this.item = content.items.list.get(wornIn(progress, 'weapon')?.item ?? '');
    }
    return items.isBare ? undefined : this.item;
  }
}
