import { approach, smoothstep } from '../../../core/maths.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import type { Vec3 } from '../../../core/vector.ts';
import type { Character } from '../../../sim/state.ts';
import type { OnDemand } from '../../on-demand.ts';
import type { Frame, ViewContext } from '../../view.ts';
import { Figure } from '../figure.ts';
import { expressionCell, type Model } from '../model.ts';
import type { Rig } from '../rig.ts';
import { AfterImages } from './after-images.ts';
import { Blade } from './blade.ts';
import type { FighterModel } from './fighter-model.ts';
import { Glider } from './glider.ts';
import { bladeElement, expressionOf, glowColour } from './looks.ts';
import { type Presence, veilAfter } from './presence.ts';
import { Puppet } from './puppet.ts';
import type { SharedShadow } from './shared-shadow.ts';
import { SwordTrail } from './sword-trail.ts';

/** A blow turns her white for an instant, and then leaves a red edge. */
const HURT_SECONDS = { white: 0.06, red: 0.42 };
const GLOW_EASE_SECONDS = 0.15;
/** An enchantment flickers out over its last ticks. */
const WANING_TICKS = 50;

/** One character on screen: its figure, and the glider, trail and after-images that go with it. */
export class DrawnCharacter {
  private readonly puppet: Puppet;
  private readonly figure: Figure;
  private readonly trail: SwordTrail;
  private readonly afterImages: AfterImages;
  private readonly blade: Blade;
  private glider: Glider | null = null;
  private veil = 1;

  constructor(
    private readonly context: Pick<ViewContext, 'game' | 'scene' | 'lighting' | 'preferences'>,
    private readonly shadows: SharedShadow,
    model: FighterModel,
    readonly character: Character,
  ) {
    this.puppet = new Puppet(context.game, model, character);
    this.figure = new Figure(context.lighting, model);
    this.blade = new Blade(context, shadows, this.puppet.rig);
    this.trail = new SwordTrail(model.sweeps);
    this.afterImages = new AfterImages(context.lighting, model, this.blade);
    context.scene.add(this.figure, this.trail, this.afterImages);
    this.hide();
  }

  blinked(from: Vec3, tick: number): void {
    this.afterImages.begin(from, tick);
  }

  /** Out of sight, it is neither posed nor drawn. */
  hide(): void {
    this.figure.visible = this.trail.visible = this.afterImages.visible = false;
    this.blade.hide();
    if (this.glider) this.glider.visible = false;
  }

  /** The models of its glider and its weapon may not have come yet. */
  update(frame: Frame, presence: Presence, models: OnDemand<Model>): void {
    const { character, puppet, figure } = this;
    puppet.update(frame);
    this.blade.take(models);
    figure.follow(puppet.rig);
    const seconds = figure.visible ? frame.deltaSeconds : Infinity;
    figure.visible = this.afterImages.visible = true;
    this.veil = veilAfter(this.veil, presence.hidesPlayed, seconds);
    this.present(figure, puppet.rig, presence);
    const gliderModel = models.get(character.rules.glide.model);
    if (gliderModel) this.carryGlider(frame, presence, gliderModel);
    figure.look.uExpression.value = expressionCell(figure.model, expressionOf(character, frame.seconds));
    const sinceHurt = frame.seconds - character.health.lastHurtTick * TICK_SECONDS;
    figure.look.uFlash.value =
      sinceHurt < HURT_SECONDS.white ? 0.8 : -smoothstep(HURT_SECONDS.red, HURT_SECONDS.white, sinceHurt);
    this.lightBlade(frame);
    this.blade.match(figure, presence.shadow === 'shared');
    const element = bladeElement(character);
    this.trail.update(
      puppet,
      character.animation,
      (!element && this.blade.colour) || glowColour(element),
      frame.deltaSeconds,
    );
    this.afterImages.update(puppet, frame.seconds, glowColour(character.element));
  }

  dispose(): void {
    this.shadows.forget(this.puppet.rig);
    if (this.glider) this.shadows.forget(this.glider.rig);
    for (const part of [this.figure, this.glider, this.blade, this.trail, this.afterImages]) part?.dispose();
  }

  private present(figure: Figure, rig: Rig, { detail, outlined, opacity, shadow }: Presence): void {
    figure.setDetail(detail);
    figure.look.uOpacity.value = opacity * this.veil;
    figure.outline.visible = outlined && this.veil === 1;
    figure.body.castShadow = shadow === 'own';
    if (shadow === 'shared') this.shadows.cast(rig, detail);
  }

  private carryGlider(frame: Frame, presence: Presence, model: Model): void {
    if (!this.glider) {
      this.glider = new Glider(this.context.lighting, model);
      this.context.scene.add(this.glider);
    }
    this.glider.update(this.puppet.rig, this.character.state === 'glide', frame);
    if (this.glider.visible) this.present(this.glider, this.glider.rig, presence);
  }

  private lightBlade({ seconds, deltaSeconds }: Frame): void {
    const { state, enchantTicksLeft } = this.character;
    const element = bladeElement(this.character);
    const tint = this.figure.look.uTint.value;
    const lit = element !== null || state === 'charge';
    const waning = element !== null && state !== 'skill' && state !== 'burst' && enchantTicksLeft < WANING_TICKS;
    const flicker = this.context.preferences.lessMotion ? 0 : Math.sin(seconds * 24);
    const goal = waning ? 0.6 + 0.4 * flicker : Number(lit);
    const { r, g, b } = glowColour(element);
    if (lit) tint.set(r, g, b, tint.w);
    tint.w = approach(tint.w, goal, deltaSeconds / GLOW_EASE_SECONDS);
  }
}
