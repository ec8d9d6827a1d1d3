import { signal } from '@preact/signals';
import { Euler, type PerspectiveCamera, Vector3 } from 'three';
import { planOf } from '../../content/floor-plan.ts';
import { heightAt } from '../../content/heightfield.ts';
import { clamp, radians } from '../../core/maths.ts';
import type { Vec3 } from '../../core/vector.ts';
import { easing } from '../../render/easing.ts';
import type { GameView } from '../../sim/game-view.ts';
import { heroOf } from '../../sim/state.ts';
import { cutAbove } from './rays.ts';

/** `game` is the player's own camera. */
export type EyeMode = 'game' | 'free' | 'top';

const FOV_DEGREES = { free: 50, top: 40 };
const FIRST_METRES = { free: 18, top: 55 };
const NEAREST_METRES = 2;
/** As a multiple of the level's width, which then just fits the top view. */
const FARTHEST_WIDTHS = 1.5;
const FIRST_PITCH = radians(46);
const PITCH_RANGE = { min: radians(-20), max: radians(89) };
const CLEARANCE_METRES = 0.6;
const CUT_METRES = 3.4;
/** The near plane moves out with the distance, or the ground and what lies on it would flicker from afar. */
const NEAR_SHARE = 0.02;
/** How fast the focus settles on the ground, a second. */
const SETTLING_RATE = 8;

const back = new Vector3();
const turn = new Euler(0, 0, 0, 'YXZ');

/** The free camera and the top view: both look at a focus on the ground, from a distance. */
export class Eye {
  readonly mode = signal<EyeMode>('game');
  /** The middle of what is looked at: in the game's view, the hero. */
  readonly focus = new Vector3();
  /** From the focus. */
  metres = FIRST_METRES.free;
  /** What the focus keeps to until it is moved by hand. */
  followed: { id: number; position(): Vec3 | null } | null = null;
  private yaw = 0;
  private pitch = FIRST_PITCH;
  /** Of the focus above the terrain. */
  private liftMetres = 0;
  private readonly gameNear: number;

  constructor(
    private readonly game: GameView,
    private readonly camera: PerspectiveCamera,
    private readonly gameYaw: () => number,
  ) {
    this.gameNear = camera.near;
  }

  get isDetached(): boolean {
    return this.mode.peek() !== 'game';
  }

  /** How far the camera has drawn back from the focus: nothing, in the game's view. */
  get backMetres(): number {
    return this.isDetached ? this.metres : 0;
  }

  /** Indoors, the height above which nothing is drawn or pointed at, so that the ceiling is no obstacle. */
  get cutMetres(): number {
    return this.isDetached && this.game.level.landscape.interior ? this.focus.y + CUT_METRES : Infinity;
  }

  use(mode: EyeMode): void {
    if (mode === this.mode.peek()) return;
    if (!this.isDetached) {
      this.moveTo(heroOf(this.game.state).position);
      this.yaw = this.gameYaw();
      this.pitch = FIRST_PITCH;
    }
    if (mode === 'game') {
      this.camera.near = this.gameNear;
      this.followed = null;
    } else if (this.isDetached) this.metres *= FIRST_METRES[mode] / FIRST_METRES[mode === 'top' ? 'free' : 'top'];
    else this.metres = FIRST_METRES[mode];
    this.mode.value = mode;
    this.zoom(0);
  }

  /** Centres a point, leaving the game's view for the free camera. */
  lookAt(point: Vec3, metres?: number): void {
    if (!this.isDetached) this.use('free');
    this.moveTo(point);
    this.metres = metres ?? this.metres;
    this.zoom(0);
  }

  /** Circles the focus, in radians. The top view keeps north up. */
  orbit(right: number, down: number): void {
    if (this.mode.peek() !== 'free') return;
    this.yaw -= right;
    this.pitch = clamp(this.pitch + down, PITCH_RANGE.min, PITCH_RANGE.max);
  }

  /** Moves the focus, in heights of the picture. */
  pan(right: number, forward: number, up = 0): void {
    const metres = 2 * this.metres * Math.tan(radians(this.camera.fov) / 2);
    const yaw = this.mode.peek() === 'top' ? Math.PI : this.yaw;
    const half = this.game.level.landscape.sizeMetres / 2;
    const { focus } = this;
    focus.x = clamp(focus.x + (Math.sin(yaw) * forward - Math.cos(yaw) * right) * metres, -half, half);
    focus.z = clamp(focus.z + (Math.cos(yaw) * forward + Math.sin(yaw) * right) * metres, -half, half);
    this.liftMetres = Math.max(this.liftMetres + up * metres, 0);
    this.followed = null;
  }

  /** `out` is the logarithm of the change in distance. */
  zoom(out: number): void {
    const farthest = this.game.level.landscape.sizeMetres * FARTHEST_WIDTHS;
    this.metres = clamp(this.metres * Math.exp(out), NEAREST_METRES, farthest);
  }

  /** Advances by real time, since the game's may be held. */
  update(seconds: number): void {
    const { focus } = this;
    if (!this.isDetached) focus.copy(heroOf(this.game.state).position);
    else {
      const followed = this.followed?.position();
      const share = easing(seconds, 1 / SETTLING_RATE);
      if (followed) this.liftMetres = Math.max(focus.lerp(followed, share).y - this.floorAt(focus), 0);
      else focus.y += (this.floorAt(focus) + this.liftMetres - focus.y) * share;
    }
  }

  /** Moves the drawing camera, unless the view is the game's. */
  readonly place = (camera: PerspectiveCamera): void => {
    const mode = this.mode.peek();
    if (mode === 'game') return;
    if (mode === 'top') turn.set(-Math.PI / 2, 0, 0);
    else turn.set(-this.pitch, this.yaw + Math.PI, 0);
    camera.rotation.copy(turn);
    const { position } = camera;
    position.copy(this.focus).addScaledVector(back.set(0, 0, 1).applyEuler(turn), this.metres);
    position.y = Math.max(position.y, this.floorAt(position) + CLEARANCE_METRES);
    camera.fov = FOV_DEGREES[mode];
    camera.near = Math.max(this.gameNear, this.metres * NEAR_SHARE);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    if (position.y > this.cutMetres) cutAbove(camera, this.cutMetres);
  };

  private moveTo(point: Vec3): void {
    this.focus.copy(point);
    // Indoors `floorAt` may read the lift, and must not find the last place's.
    this.liftMetres = 0;
    this.liftMetres = Math.max(point.y - this.floorAt(point), 0);
    this.followed = null;
  }

  private floorAt({ x, z }: Vec3): number {
    const { heightfield, landscape } = this.game.level;
    if (!landscape.interior) return Math.max(heightAt(heightfield, x, z), landscape.waterLevelMetres);
    // Over a wall or a chasm it keeps its height.
    const cell = planOf(landscape.interior).cellAt(x, z);
    return cell && cell.kind !== 'chasm' ? heightAt(heightfield, x, z) : this.focus.y - this.liftMetres;
  }
}
