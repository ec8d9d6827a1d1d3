import { lerp } from '../../core/maths.ts';
import type { MapView, Place } from './view.ts';

/** Held keys move the map this many of its shorter sides a second, and zoom by this exponent. */
const KEYS = { sidesPerSecond: 0.9, zoomPerSecond: 1.8 };
/** A key starts at this share of its speed, so that a tap is precise, and takes this long to reach it all. */
const RUN_UP = { share: 0.2, seconds: 0.35 };
/** Even the briefest press counts for this long. */
const LEAST_PRESS_SECONDS = 0.06;
/** A glide covers all but a third of what is left in this time. */
const GLIDE_SECONDS = 0.11;
const SETTLED = { pixels: 0.3, zoom: 0.002 };

/** Each from -1 to 1. */
export interface Push {
  right: number;
  down: number;
  zoomIn: number;
}

/** Moves a view over time: under held keys, and gliding to a place or a zoom. */
export class Motion {
  private push: Push = { right: 0, down: 0, zoomIn: 0 };
  private pushedSeconds = 0;
  private goal: Place | null = null;
  /** The logarithm of the magnification still to come. */
  private zoomLeft = 0;

  constructor(
    private readonly view: MapView,
    private readonly preferences: { lessMotion: boolean },
  ) {}

  get isMoving(): boolean {
    return this.goal !== null || this.zoomLeft !== 0 || this.isPushed;
  }

  private get isPushed(): boolean {
    return Object.values(this.push).some((amount) => amount !== 0);
  }

  hold(push: Push): void {
    const wasPushed = this.isPushed;
    this.push = push;
    if (wasPushed || !this.isPushed) return;
    if (push.right !== 0 || push.down !== 0) this.goal = null;
    this.pushedSeconds = 0;
    this.advance(LEAST_PRESS_SECONDS);
  }

  glideTo(place: Place): void {
    this.goal = this.view.inside(place);
  }

  /** Glides on as far as a drag at that speed, in pixels a second, would coast. */
  fling(right: number, down: number): void {
    const { view } = this;
    if (!this.preferences.lessMotion)
      this.glideTo(view.placeAt(view.width / 2 - right * GLIDE_SECONDS, view.height / 2 - down * GLIDE_SECONDS));
  }

  zoomBy(factor: number): void {
    this.zoomLeft += Math.log(factor);
  }

  halt(): void {
    this.goal = null;
    this.zoomLeft = 0;
  }

  advance(seconds: number): void {
    const { view, push, goal } = this;
    this.pushedSeconds += seconds;
    const pace = lerp(RUN_UP.share, 1, Math.min(this.pushedSeconds / RUN_UP.seconds, 1));
    const pixels = Math.min(view.width, view.height) * KEYS.sidesPerSecond * pace * seconds;
    view.drag(-push.right * pixels, -push.down * pixels);

    const share = this.preferences.lessMotion ? 1 : 1 - Math.exp(-seconds / GLIDE_SECONDS);
    const zoom = Math.abs(this.zoomLeft) < SETTLED.zoom ? this.zoomLeft : this.zoomLeft * share;
    this.zoomLeft -= zoom;
    view.zoom(Math.exp(zoom + push.zoomIn * KEYS.zoomPerSecond * seconds));
    if (!goal) return;
    const settled = Math.hypot(goal.x - view.x, goal.z - view.z) * view.pixelsPerMetre < SETTLED.pixels;
    view.centreOn(settled ? goal : { x: lerp(view.x, goal.x, share), z: lerp(view.z, goal.z, share) });
    if (settled) this.goal = null;
  }
}
