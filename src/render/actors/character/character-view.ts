import { Vector3 } from 'three';
import { approach, smoothstep } from '../../../core/maths.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import type { Vec3 } from '../../../core/vector.ts';
import type { Character } from '../../../sim/state.ts';
import type { Frame, View, ViewContext } from '../../view.ts';
import { Figure } from '../figure.ts';
import { expressionCell, loadModel, type Model } from '../model.ts';
import { AfterImages } from './after-images.ts';
import { Glider } from './glider.ts';
import { bladeElement, expressionOf, glowColour } from './looks.ts';
import { Puppet } from './puppet.ts';
import { SwordTrail } from './sword-trail.ts';

/** A blow turns her white for an instant, and then leaves a red edge. */
const HURT_SECONDS = { white: 0.06, red: 0.42 };
const GLOW_EASE_SECONDS = 0.15;
/** An enchantment flickers out over its last ticks. */
const WANING_TICKS = 50;
/** By the camera's distance from her chest. */
const FADE_METRES = { gone: 0.65, solid: 1.45 };
/** Each lower level of detail starts this much farther away. */
const DETAIL_METRES = 18;

const chest = new Vector3();

/** Draws every character of the level. */
export async function createCharacterView(context: ViewContext): Promise<View> {
  const { game, resources } = context;
  const names = [...new Set(game.state.characters.flatMap(({ rules }) => [rules.model, rules.glide.model]))];
  const models = await Promise.all(names.map((name) => loadModel(resources, name, 'A fighter')));
  const named = (name: string): Model => models[names.indexOf(name)];
  const drawn = game.state.characters.map(
    (character) =>
      new DrawnCharacter(context, named(character.rules.model), named(character.rules.glide.model), character),
  );
  const stopListening = game.events.on('blinked', ({ actor, from, tick }) => {
    drawn.find(({ character }) => character.id === actor)?.blinked(from, tick);
  });
  return {
    update(frame) {
      for (let i = 0; i < drawn.length; i++) drawn[i].update(frame);
    },
    dispose() {
      stopListening();
      for (const part of [...drawn, ...models]) part.dispose();
    },
  };
}

class DrawnCharacter {
  private readonly puppet: Puppet;
  private readonly figure: Figure;
  private readonly glider: Glider;
  private readonly trail: SwordTrail;
  private readonly afterImages: AfterImages;

  constructor(
    private readonly context: ViewContext,
    model: Model,
    gliderModel: Model,
    readonly character: Character,
  ) {
    this.puppet = new Puppet(context.game, model, character);
    this.figure = new Figure(context.lighting, model);
    this.glider = new Glider(context.lighting, gliderModel);
    this.trail = new SwordTrail(model);
    this.afterImages = new AfterImages(context.lighting, model);
    context.scene.add(this.figure, this.glider, this.trail, this.afterImages);
  }

  blinked(from: Vec3, tick: number): void {
    this.afterImages.begin(from, tick);
  }

  update(frame: Frame): void {
    const { character, puppet, figure } = this;
    puppet.update(frame);
    figure.follow(puppet.rig);
    const metres = chest
      .copy(puppet.position)
      .setY(puppet.position.y + character.rules.heightMetres * 0.75)
      .distanceTo(this.context.camera.position);
    figure.setDetail(Math.floor(metres / DETAIL_METRES));
    figure.look.uOpacity.value = smoothstep(FADE_METRES.gone, FADE_METRES.solid, metres);
    this.glider.look.uOpacity.value = figure.look.uOpacity.value;
    this.glider.update(puppet.rig, character.state === 'glide', frame);
    figure.look.uExpression.value = expressionCell(figure.model, expressionOf(character, frame.seconds));
    const sinceHurt = frame.seconds - character.health.lastHurtTick * TICK_SECONDS;
    figure.look.uFlash.value =
      sinceHurt < HURT_SECONDS.white ? 0.8 : -smoothstep(HURT_SECONDS.red, HURT_SECONDS.white, sinceHurt);
    this.lightBlade(frame);
    this.trail.update(puppet, character.animation, glowColour(bladeElement(character)), frame.deltaSeconds);
    this.afterImages.update(puppet, frame.seconds, glowColour(character.element));
  }

  dispose(): void {
    for (const part of [this.figure, this.glider, this.trail, this.afterImages]) part.dispose();
  }

  private lightBlade({ seconds, deltaSeconds }: Frame): void {
    const { state, enchantTicksLeft } = this.character;
    const element = bladeElement(this.character);
    const tint = this.figure.look.uTint.value;
    const lit = element !== null || state === 'charge';
    const waning = element !== null && state !== 'skill' && enchantTicksLeft < WANING_TICKS;
    const flicker = this.context.preferences.lessMotion ? 0 : Math.sin(seconds * 24);
    const goal = waning ? 0.6 + 0.4 * flicker : Number(lit);
    const { r, g, b } = glowColour(element);
    if (lit) tint.set(r, g, b, tint.w);
    tint.w = approach(tint.w, goal, deltaSeconds / GLOW_EASE_SECONDS);
  }
}
