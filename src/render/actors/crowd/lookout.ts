import { Sphere, Vector3 } from 'three';
import { clamp, length2, lerp, smoothstep } from '../../../core/maths.ts';
import { lerpVec } from '../../../core/vector.ts';
import { heroOf } from '../../../sim/state.ts';
import { QUALITY_SETTINGS } from '../../quality.ts';
import { Sight } from '../../sight.ts';
import type { Frame, ViewContext } from '../../view.ts';
import type { Batch } from './batch.ts';
import type { Instance } from './instance.ts';

/** From the hero. A camp returns to its pool a little farther off. */
export const FAR_FADE_METRES = { from: 72, to: 84 };
/** From the camera to a figure's skin. */
export const NEAR_FADE_METRES = { from: 2.5, to: 1.5 };
/** What is left of a figure that stands between the camera and the hero, and of one there that is about to strike. */
const VEILED_OPACITY = { usual: 0.25, warning: 0.5 };
/** How near the line of sight its middle must be for that, in its own radii. */
const HIDING_RADII = { from: 1.05, to: 0.75 };
/** And this much farther, since it hides her when it covers any of her. */
const HERO_HALF_WIDTH_METRES = 0.25;
const HERO_FOCUS_SHARE = 0.62;
/** A figure this near to the hero is beside her, not in front. */
const BESIDE_HERO_METRES = 0.35;
/** Times a model's reach from its feet: a sphere that holds it in any pose, and one that holds its shadow too. */
const REACH = { pose: 1.25, shadow: 2.4 };
/** A model is built with its arms held out, so only this much of its width counts towards its size. */
const WIDTH_SHARE = 0.75;
/** A figure whose size is more than this is too large to thin as a whole. */
const GIANT_METRES = 4;
const TUNNEL_METRES = 1.1;
/** The share of the shadow map's width within which figures cast. Its far corners lie beyond, where shadows are specks. */
const SHADOW_RANGE_SHARE = 0.85;
/** A dithered figure's shadow would be solid. */
const MIN_CASTING_OPACITY = 0.45;

/** Judges how a figure stands to the camera: whether it shows, how large, and how faded. */
export class Lookout {
  /** How many were shown since `begin`. */
  figures = 0;
  /** What figures are drawn round: the hero, unless a debug camera looks elsewhere. */
  readonly centre = new Vector3();
  private readonly sight = new Sight();
  private readonly focus = new Vector3();
  private readonly ball = new Sphere();
  private readonly middle = new Vector3();
  private readonly toFocus = new Vector3();
  private focusMetres = 0;
  /** From the camera to the figure's middle, and that along the line of sight to the hero. */
  private middleMetres = 0;
  private alongMetres = 0;
  private pixelsAtOneMetre = 0;
  private shadowMetres = 0;
  private sizeMetres = 0;
  private radiusMetres = 0;
  private castsShadow = false;
  private onScreen = false;
  private farOpacity = 0;

  constructor(private readonly context: Pick<ViewContext, 'game' | 'camera' | 'picture' | 'quality' | 'centre'>) {}

  begin({ alpha }: Frame): void {
    const { game, camera, picture, quality, centre } = this.context;
    const hero = heroOf(game.state);
    this.figures = 0;
    this.sight.lookThrough(camera);
    lerpVec(this.focus, hero.previousPosition, hero.position, alpha).y += hero.rules.heightMetres * HERO_FOCUS_SHARE;
    this.focusMetres = this.toFocus.subVectors(this.focus, this.sight.eye).length();
    this.toFocus.normalize();
    this.centre.copy(centre ?? hero.position);
    this.pixelsAtOneMetre = this.sight.heightsAtOneMetre * picture.height;
    this.shadowMetres = QUALITY_SETTINGS[quality].movingShadow.metres * SHADOW_RANGE_SHARE;
  }

  /** Whether a figure or its shadow can be seen. If so, pose it and call `show`. */
  spots({ model: { size }, reels }: Batch, { position, scale }: Instance): boolean {
    const { x, z } = position;
    const metres = length2(x - this.centre.x, z - this.centre.z);
    if (metres >= FAR_FADE_METRES.to) return false;
    this.sizeMetres = Math.max(size.x * WIDTH_SHARE, size.y, size.z) * scale;
    const reachMetres = Math.max(this.sizeMetres, reels.reachMetres * scale);
    const { ball } = this;
    ball.center.copy(position);
    ball.radius = reachMetres * REACH.pose;
    this.onScreen = this.sight.seesBall(ball);
    ball.radius = reachMetres * REACH.shadow;
    this.castsShadow = metres < this.shadowMetres + reachMetres / 2 && (this.onScreen || this.sight.seesBall(ball));
    if (!this.onScreen && !this.castsShadow) return false;
    this.farOpacity = smoothstep(FAR_FADE_METRES.to, FAR_FADE_METRES.from, metres);
    this.radiusMetres = (size.y * scale) / 2;
    this.middle.subVectors(position, this.sight.eye).y += this.radiusMetres;
    this.middleMetres = this.middle.length();
    this.alongMetres = this.middle.dot(this.toFocus);
    return true;
  }

  /** Adds the figure last spotted to its batch, faded where it is far off or in the way. */
  show(batch: Batch, instance: Instance): void {
    const { focus } = this;
    instance.castsShadow = this.castsShadow && instance.opacity > MIN_CASTING_OPACITY;
    instance.opacity *= this.farOpacity;
    if (this.sizeMetres > GIANT_METRES) batch.tunnel.set(focus.x, focus.y, focus.z, TUNNEL_METRES);
    else if (this.alongMetres < this.focusMetres - BESIDE_HERO_METRES) this.veil(instance);
    const seen = this.onScreen && instance.opacity > 0;
    if (!seen && !instance.castsShadow) return;
    instance.pixels = seen ? (this.sizeMetres * this.pixelsAtOneMetre) / Math.max(this.middleMetres, 1) : 0;
    this.figures++;
    batch.add(instance);
  }

  /** Only a figure nearer than the hero is thinned, so her foe stays solid however close the camera is pushed. */
  private veil(instance: Instance): void {
    const { radiusMetres, alongMetres: along, middleMetres: metres } = this;
    const offLine = Math.sqrt(Math.max(metres * metres - along * along, 0)) - HERO_HALF_WIDTH_METRES;
    if (offLine > radiusMetres * HIDING_RADII.from && metres - radiusMetres > NEAR_FADE_METRES.from) return;
    const inFront = clamp((this.focusMetres - along) / BESIDE_HERO_METRES - 1, 0, 1);
    const hiding = smoothstep(radiusMetres * HIDING_RADII.from, radiusMetres * HIDING_RADII.to, offLine);
    const looming = smoothstep(NEAR_FADE_METRES.from, NEAR_FADE_METRES.to, metres - radiusMetres);
    const veiled = lerp(VEILED_OPACITY.usual, VEILED_OPACITY.warning, Math.max(-instance.flash, 0));
    instance.opacity *= (1 - looming * inFront) * (1 - hiding * inFront * (1 - veiled));
  }
}
