import { DRY } from '../../content/tinder.ts';
import { clamp, cos, length2, sin } from '../../core/maths.ts';
import { Pool, shorten } from '../../core/pool.ts';
import { nextRandom, randomInteger } from '../../core/random.ts';
import { toTicks } from '../../core/time.ts';
import { flatDistance, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { Actor } from '../state.ts';
import type { Site } from '../world/site.ts';
import { afflict, HAZARDS } from './hazards.ts';
import { isPouring } from './soaking.ts';
import type { Flame } from './state.ts';
import { raiseUpdraft, type UpdraftRules } from './updrafts.ts';

/** No more cells than this burn at once, which bounds the cost of a tick. */
export const MAX_FLAMES = 600;
/** How long burnt grass takes to grow back, counted while none burns. */
export const REGROWTH_TICKS = toTicks(40);
export const BURN_TICKS = [170, 230] as const;

/** A flame tries its neighbours once in this many ticks, from this age. */
const SPREAD = { everyTicks: 6, fromTicks: 10 };
/** The chance at each try: across the wind, what each breeze along the way adds, and the limits. */
const CHANCE = { calm: 0.04, perBreeze: 0.12, least: 0.002, most: 0.8 };
/** A blow of wind counts as this many breezes, and each cell hands on this share. */
const GUST = { breezes: 5, share: 0.86 };
/** In the rain, grass does not catch, and what burns ages this many times as fast. */
const RAIN_HASTE = 5;
const SCORCH_TICKS = 30;
/** Flames and blows meet within this height of each other. */
const FLAME_METRES = 1.3;
const UPDRAFT: UpdraftRules = { radiusMetres: 3, heightMetres: 15, metresPerSecond: 9, ticks: toTicks(9) };
const UPDRAFTS = { gapMetres: 3.2, most: 40 };
const NEIGHBOURS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((z) => ({ x, z, cells: length2(x, z) })))
  .filter(({ cells }) => cells > 0);

const spare = new Pool<Flame>(() => ({
  cell: 0,
  position: vec3(),
  litTick: 0,
  endTick: 0,
  gustX: 0,
  gustZ: 0,
  sourceId: 0,
}));

/** Fire in dry grass, a cell at a time. */
export class GrassFire {
  /** These follow from the state: the cells that are alight, and those that are alight or burnt. */
  private readonly flameByCell = new Map<number, Flame>();
  private readonly spent = new Set<number>();
  private readonly side: number;
  private readonly wind = vec3();
  private readonly spot = vec3();

  /** `onCaught` hears of each cell that catches. */
  constructor(
    private readonly site: Site,
    private readonly onCaught: (flame: Flame) => void,
  ) {
    this.side = site.level.heightfield.cells + 1;
  }

  /** Sets alight the dry grass in a ball. */
  kindle(centre: Vec3, radiusMetres: number, sourceId: number): void {
    const { state, events, level } = this.site;
    if (level.dryGrass.length === 0 || isPouring(state)) return;
    const span = Math.ceil(radiusMetres / level.heightfield.cellMetres);
    const middle = this.cellAt(centre);
    const wasBurning = this.flameByCell.has(middle);
    let caught = false;
    for (let row = -span; row <= span; row++) {
      for (let cell = middle + row * this.side - span; cell <= middle + row * this.side + span; cell++) {
        if (!this.canCatch(cell) || !reaches(this.place(cell, this.spot), centre, radiusMetres)) continue;
        this.light(cell, sourceId);
        caught = true;
      }
    }
    if (caught && !wasBurning) events.emit({ type: 'grassKindled', tick: state.tick, position: { ...centre } });
  }

  douse(centre: Vec3, radiusMetres: number): void {
    const { state, events } = this.site;
    const { flames } = state.props.fire;
    let doused = false;
    for (let i = 0; i < flames.length; i++) {
      if (flames[i].endTick <= state.tick || !reaches(flames[i].position, centre, radiusMetres)) continue;
      flames[i].endTick = state.tick;
      doused = true;
    }
    if (doused) events.emit({ type: 'grassDoused', tick: state.tick, position: { ...centre } });
  }

  /** Drives the flames in a ball along a yaw. */
  fan(centre: Vec3, radiusMetres: number, yaw: number): void {
    const { flames } = this.site.state.props.fire;
    for (let i = 0; i < flames.length; i++) {
      if (!reaches(flames[i].position, centre, radiusMetres)) continue;
      flames[i].gustX = sin(yaw) * GUST.breezes;
      flames[i].gustZ = cos(yaw) * GUST.breezes;
    }
  }

  update(): void {
    const { props, weather, characters, monsters } = this.site.state;
    if (props.fire.flames.length === 0) {
      this.regrow();
      return;
    }
    setVec(this.wind, sin(weather.windYaw) * weather.windStrength, 0, cos(weather.windYaw) * weather.windStrength);
    this.burn(isPouring(this.site.state));
    this.scorch(characters);
    this.scorch(monsters);
  }

  private burn(isRaining: boolean): void {
    const { tick, props } = this.site.state;
    const { flames, scorchedCells, scorchedTicks, growthTicks } = props.fire;
    let kept = 0;
    // Spreading adds flames, which this loop then reaches.
    for (let i = 0; i < flames.length; i++) {
      const flame = flames[i];
      const age = tick - flame.litTick;
      if (isRaining) flame.endTick -= RAIN_HASTE - 1;
      if (flame.endTick > tick) {
        if (!isRaining && age >= SPREAD.fromTicks && age % SPREAD.everyTicks === 0) this.spread(flame);
        flames[kept++] = flame;
        continue;
      }
      this.flameByCell.delete(flame.cell);
      scorchedCells.push(flame.cell);
      scorchedTicks.push(growthTicks);
      spare.release(flame);
    }
    shorten(flames, kept);
  }

  private spread(flame: Flame): void {
    const { wind } = this;
    for (let i = 0; i < NEIGHBOURS.length; i++) {
      const { x, z, cells } = NEIGHBOURS[i];
      const cell = flame.cell + z * this.side + x;
      if (!this.canCatch(cell)) continue;
      const breezes = ((wind.x + flame.gustX) * x + (wind.z + flame.gustZ) * z) / cells;
      const chance = clamp(CHANCE.calm + CHANCE.perBreeze * breezes, CHANCE.least, CHANCE.most) / cells;
      if (nextRandom(this.site.state.random.props) >= chance) continue;
      const next = this.light(cell, flame.sourceId);
      next.gustX = flame.gustX * GUST.share;
      next.gustZ = flame.gustZ * GUST.share;
    }
  }

  private canCatch(cell: number): boolean {
    return this.site.level.tinder[cell] === DRY && !this.spent.has(cell) && this.flameByCell.size < MAX_FLAMES;
  }

  private light(cell: number, sourceId: number): Flame {
    const { tick, props, random } = this.site.state;
    const flame = spare.take();
    flame.cell = cell;
    this.place(cell, flame.position);
    flame.litTick = tick;
    flame.endTick = tick + randomInteger(random.props, BURN_TICKS[0], BURN_TICKS[1]);
    flame.gustX = flame.gustZ = 0;
    flame.sourceId = sourceId;
    props.fire.flames.push(flame);
    this.flameByCell.set(cell, flame);
    this.spent.add(cell);
    this.warmAir(flame.position);
    this.onCaught(flame);
    return flame;
  }

  private warmAir(position: Vec3): void {
    const { state } = this.site;
    const { updrafts } = state.props;
    for (let i = 0; i < updrafts.length; i++)
      if (flatDistance(updrafts[i].position, position) < UPDRAFTS.gapMetres) return;
    if (updrafts.length < UPDRAFTS.most) raiseUpdraft(state, position, UPDRAFT, 'fire');
  }

  /** Each creature has its own tick for this, so that a crowd's cost is spread out. */
  private scorch(actors: readonly Actor[]): void {
    const { tick } = this.site.state;
    for (let i = 0; i < actors.length; i++) {
      const actor = actors[i];
      if ((tick + actor.id) % SCORCH_TICKS !== 0) continue;
      const flame = this.flameByCell.get(this.cellAt(actor.position));
      if (flame && Math.abs(actor.position.y - flame.position.y) < FLAME_METRES)
        afflict(this.site, actor, HAZARDS.grassFire, flame);
    }
  }

  private regrow(): void {
    const { fire } = this.site.state.props;
    const { scorchedCells, scorchedTicks } = fire;
    if (scorchedCells.length === 0) return;
    fire.growthTicks += 1;
    let grown = 0;
    while (grown < scorchedCells.length && fire.growthTicks - scorchedTicks[grown] >= REGROWTH_TICKS)
      this.spent.delete(scorchedCells[grown++]);
    if (grown === 0) return;
    scorchedCells.splice(0, grown);
    scorchedTicks.splice(0, grown);
  }

  private cellAt({ x, z }: Vec3): number {
    const { cells, cellMetres } = this.site.level.heightfield;
    return Math.round(z / cellMetres + cells / 2) * this.side + Math.round(x / cellMetres + cells / 2);
  }

  private place(cell: number, out: Vec3): Vec3 {
    const { cells, cellMetres, heights } = this.site.level.heightfield;
    const row = Math.floor(cell / this.side);
    return setVec(
      out,
      (cell - row * this.side - cells / 2) * cellMetres,
      heights[cell],
      (row - cells / 2) * cellMetres,
    );
  }
}

function reaches(grass: Vec3, centre: Vec3, radiusMetres: number): boolean {
  return flatDistance(grass, centre) <= radiusMetres && Math.abs(centre.y - grass.y) <= radiusMetres + FLAME_METRES;
}
