import { Color, Vector3 } from 'three';
import { smoothstep, TAU } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { copyVec, flatDistance, lerpVec, setVec, vec3, yawTowards } from '../../core/vector.ts';
import { BOARD, type Tile } from '../../sim/descent/board-plan.ts';
import { DIE_FACES } from '../../sim/descent/progress.ts';
import type { BoardState } from '../../sim/descent/state.ts';
import { heroOf, type WorldState } from '../../sim/state.ts';
import type { Batch } from '../actors/crowd/batch.ts';
import type { Frame } from '../view.ts';
import type { Placer } from './placer.ts';

export const BOARD_MODELS = {
  tile: 'descent-tile',
  link: 'descent-link',
  token: 'descent-token',
  chest: 'chest',
  die: 'descent-die',
  table: 'descent-table',
};

const COLOURS: Record<Tile['kind'], Color> = {
  start: new Color('#8c98b8'),
  stair: new Color('#8c98b8'),
  boon: new Color('#2f8fe8'),
  chest: new Color('#f8c858'),
  rest: new Color('#48b858'),
  curse: new Color('#5c2c94'),
};
const PASSED = new Color('#585468');
const WAY = new Color('#ff7418');
const FACE_CLIPS = Array.from({ length: DIE_FACES }, (_, face) => `face${face + 1}`);
/** A tile that the throw can end on swells and brightens. */
const BECKON = { perSecond: 1.3, flash: 0.16, tokenScale: 1.35, liftMetres: 0.25 };
/** A token makes way for the piece between these distances. */
const CLEAR_METRES = { from: 1.9, to: 0.7 };
const CHEST_SCALE = 1.05;
/** The die falls beside the piece, clear of the widest row. */
const DIE_ASIDE_METRES = 5.5;
const DIE_SCALE = 1.25;

/** The board's tiles, the ways between them, what each holds, and the die. */
export class BoardFigures {
  private readonly point = vec3();
  private readonly view = new Vector3();
  private readonly die = vec3();
  private dieTick = Number.NaN;
  /** By tile: whether the piece can still get there from `aheadOf`. */
  private readonly isAhead: boolean[] = [];
  private aheadOf = -1;

  constructor(
    private readonly placer: Placer,
    private readonly batches: Record<keyof typeof BOARD_MODELS, Batch>,
  ) {}

  show(state: WorldState, { seconds }: Frame): void {
    const { board } = state.descent;
    if (!board) return;
    if (this.aheadOf !== board.goal) this.lookAhead(board);
    const { x, z } = this.placer.context.camera.getWorldDirection(this.view);
    const facing = Math.atan2(-x, -z);
    const { tiles } = board;
    this.placer
      .at(this.batches.table, lerpVec(this.point, tiles[0].position, tiles[tiles.length - 1].position, 0.5))
      .show(false);
    for (let i = 0; i < tiles.length - 1; i++) {
      this.showLinks(board, i);
      this.showTile(state, board, i, facing, seconds);
    }
    this.showDie(board, seconds);
  }

  private lookAhead({ tiles, goal }: BoardState): void {
    this.aheadOf = goal;
    this.isAhead.fill(false)[goal] = true;
    for (let i = goal; i < tiles.length; i++)
      if (this.isAhead[i]) for (const next of tiles[i].next) this.isAhead[next] = true;
  }

  private showLinks({ tiles }: BoardState, index: number): void {
    const { position, next } = tiles[index];
    for (let i = 0; i < next.length; i++) {
      const to = tiles[next[i]].position;
      this.placer
        .at(this.batches.link, lerpVec(this.point, position, to, 0.5), yawTowards(position, to))
        .tint(WAY, this.isAhead[index] ? 1 : 0)
        .show(false);
    }
  }

  private showTile(state: WorldState, board: BoardState, index: number, facing: number, seconds: number): void {
    const { placer, batches, point } = this;
    const { kind, position } = board.tiles[index];
    const beckons = board.landings.includes(index);
    const throb = placer.context.preferences.lessMotion ? 1 : 0.5 + 0.5 * Math.sin(seconds * BECKON.perSecond * TAU);
    placer.at(batches.tile, position).tint(this.isAhead[index] ? COLOURS[kind] : PASSED);
    placer.instance.flash = beckons ? BECKON.flash * throb : 0;
    placer.show(false);
    if (kind === 'start' || !this.isAhead[index]) return;
    const room = smoothstep(CLEAR_METRES.to, CLEAR_METRES.from, flatDistance(position, heroOf(state).position));
    const scale = room * (beckons ? BECKON.tokenScale : 1);
    copyVec(point, position).y += beckons ? BECKON.liftMetres : 0;
    if (kind === 'chest') placer.at(batches.chest, point, facing, scale * CHEST_SCALE);
    else placer.at(batches.token, point, facing, scale).play(kind, seconds + index * 0.37, true);
    placer.show();
  }

  private showDie({ tiles, goal, face, rolledTick }: BoardState, seconds: number): void {
    if (this.dieTick !== rolledTick)
      setVec(this.die, BOARD.x + DIE_ASIDE_METRES, 0, tiles[goal].position.z + BOARD.rowMetres / 2);
    this.dieTick = rolledTick;
    this.placer
      .at(this.batches.die, this.die, 0.4, DIE_SCALE)
      .play(FACE_CLIPS[(face || DIE_FACES) - 1], seconds - rolledTick * TICK_SECONDS)
      .show();
  }
}
