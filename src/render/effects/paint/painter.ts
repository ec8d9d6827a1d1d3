import { TICK_SECONDS } from '../../../core/time.ts';
import { fractional } from '../../../core/unboxed.ts';
import { copyVec, setVec, type Vec3 } from '../../../core/vector.ts';
import { FixedGroup } from '../../fixed-group.ts';
import type { Lighting } from '../../lighting.ts';
import { Batch } from './batch.ts';
import type { Ground } from './ground.ts';
import { GROWTH_LAYOUT, type Growth, writeGrowth, writeThicket } from './growths.ts';
import { createOutline, MARK_LAYOUT, type Outline, writeMark } from './marks.ts';
import { createMaterials, type Materials } from './materials.ts';
import { type Cue, createCue, type Effect, FOREVER_SECONDS, type Mark } from './recipe.ts';
import { SHELL_LAYOUT, writeShell } from './shells.ts';
import { followSpray, holdSpray, SPRITE_LAYOUT, throwSpray } from './sprays.ts';

type Batches = Record<'spray' | 'shell' | 'mark', Batch>;
type Way = 'play' | 'hold' | 'follow';

/** Room for instances. What does not fit is left out, so these also cap the triangles. */
const ROOM = {
  played: { spray: 640, shell: 20, mark: 64 },
  held: { spray: 1120, shell: 40, mark: 320 },
  growths: 160,
};
/** After the see-through scenery, and before the bars and numbers. Warnings cover other marks. */
const ORDER = { played: { mark: 10, shell: 22, spray: 25 }, held: { mark: 11, shell: 21, spray: 23 } };
/** Keeps the layers of one effect from drawing the same random numbers. */
const LAYER_SEED_STEP = 131;
const SPRAYERS = { play: throwSpray, hold: holdSpray, follow: followSpray };

/**
 * Draws effects in two ways. One that is played runs its course in the shaders, from the game time at which it began.
 * One that is held is drawn from the game's state, for one frame only.
 */
export class Painter {
  readonly group = new FixedGroup();
  /** The game time of the frame being drawn. */
  seconds = 0;
  private readonly materials: Materials;
  private readonly played: Batches;
  private readonly held: Batches;
  private readonly growths: Batch;
  private readonly all: Batch[];
  private readonly cue = fractional(
    createCue(),
    'groundHeight',
    'yaw',
    'scale',
    'spread',
    'density',
    'startSeconds',
    'endSeconds',
  );
  private readonly outline = createOutline();
  private sweptSeconds = 0;
  /** Played and held solids share a batch, which must not be swept while the held ones are in it. */
  private isDrawing = false;

  constructor(
    lighting: Lighting,
    readonly ground: Ground,
  ) {
    this.materials = createMaterials(lighting);
    this.played = this.createBatches('played');
    this.held = this.createBatches('held');
    this.growths = new Batch(GROWTH_LAYOUT, this.materials.growth, ROOM.growths, 0);
    this.all = [...Object.values(this.played), ...Object.values(this.held), this.growths];
    this.group.name = 'effects';
    this.group.add(...this.all.map((batch) => batch.mesh));
  }

  /** A plain cue standing on the ground, for the caller to adjust. It is reused by the next call. */
  cueAt(position: Vec3, startSeconds: number, seed: number): Cue {
    const { cue } = this;
    copyVec(cue.position, position);
    setVec(cue.velocity, 0, 0, 0);
    cue.groundHeight = position.y;
    cue.yaw = 0;
    cue.scale = 1;
    cue.spread = 1;
    cue.ink = 'physical';
    cue.density = 1;
    cue.seed = seed;
    cue.startSeconds = startSeconds;
    cue.endSeconds = startSeconds + FOREVER_SECONDS;
    return cue;
  }

  play(effect: Effect, cue: Cue): void {
    // The game may run a long way between two frames. The next frame is never earlier than the tick before a cue's.
    if (cue.startSeconds > this.sweptSeconds) this.expirePlayed(cue.startSeconds - TICK_SECONDS);
    this.sweptSeconds = cue.startSeconds;
    this.paint(effect, cue, 'play');
  }

  hold(effect: Effect, cue: Cue): void {
    this.paint(effect, cue, 'hold');
  }

  /** Draws, for one frame, an effect as it would be had it been played at the cue's start. It can so ride on a body. */
  follow(effect: Effect, cue: Cue): void {
    this.paint(effect, cue, 'follow');
  }

  holdOutline(outline: Outline, cue: Cue): void {
    writeMark(this.held.mark, outline, cue, this.ground);
  }

  holdGrowth(growth: Growth): void {
    writeGrowth(this.growths, growth);
  }

  beginFrame(seconds: number): void {
    this.seconds = seconds;
    this.isDrawing = true;
    this.held.spray.count = this.held.shell.count = this.held.mark.count = 0;
    this.growths.expire(seconds);
  }

  endFrame(): void {
    this.expirePlayed(this.seconds);
    for (let i = 0; i < this.all.length; i++) this.all[i].commit();
    this.isDrawing = false;
  }

  dispose(): void {
    this.group.removeFromParent();
    for (const batch of this.all) batch.mesh.geometry.dispose();
    for (const material of Object.values(this.materials)) material.dispose();
  }

  private expirePlayed(seconds: number): void {
    if (!this.isDrawing) this.growths.expire(seconds);
    this.played.spray.expire(seconds);
    this.played.shell.expire(seconds);
    this.played.mark.expire(seconds);
  }

  private paint(effect: Effect, cue: Cue, way: Way): void {
    const batches = way === 'play' ? this.played : this.held;
    const { seed } = cue;
    for (let i = 0; i < effect.length; i++) {
      const layer = effect[i];
      cue.seed = seed + i * LAYER_SEED_STEP;
      if (layer.kind === 'shell') writeShell(batches.shell, layer, cue, this.ground);
      else if (layer.kind === 'mark') writeMark(batches.mark, this.outlineOf(layer, cue), cue, this.ground);
      else if (layer.kind === 'thicket') writeThicket(this.growths, layer, cue, this.ground, way === 'play');
      else SPRAYERS[way](batches.spray, layer, cue, this);
    }
    cue.seed = seed;
  }

  private outlineOf(mark: Mark, cue: Cue): Outline {
    const { outline } = this;
    outline.figure = mark.figure;
    outline.ink = mark.ink ?? cue.ink;
    outline.reachMetres = mark.radius * cue.scale * cue.spread;
    outline.halfSpread = Math.PI;
    outline.birthSeconds = cue.startSeconds + mark.afterSeconds;
    outline.lifeSeconds = mark.life ?? cue.endSeconds - outline.birthSeconds;
    return outline;
  }

  private createBatches(way: 'played' | 'held'): Batches {
    return {
      spray: new Batch(SPRITE_LAYOUT, this.materials.sprite, ROOM[way].spray, ORDER[way].spray),
      shell: new Batch(SHELL_LAYOUT, this.materials.shell, ROOM[way].shell, ORDER[way].shell),
      mark: new Batch(MARK_LAYOUT, this.materials.mark, ROOM[way].mark, ORDER[way].mark),
    };
  }
}
