import { type Heightfield, heightAt } from '../../content/heightfield.ts';
import { approach, clamp, lerp, smoothstep } from '../../core/maths.ts';
import { Pool, sweep } from '../../core/pool.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { fractional, isWithin } from '../../core/unboxed.ts';
import { flatDistance } from '../../core/vector.ts';
import { type Character, heroOf, type Monster, type WorldState } from '../../sim/state.ts';
import type { Frame } from '../view.ts';
import { AURA_POINTS, countAuras } from './auras.ts';
import type { Screen } from './screen.ts';

export const MAX_PLATES = 7;
/** The most deserving monsters, among whom those that do not overlap get the plates. */
const SHORTLIST = 20;
const FADE_METRES = { from: 20, to: 28 };
const FADE_SECONDS = 0.15;
export const BAR_POINTS = { width: 52, height: 4.5 };
/** From the health bar up to a barrier's. */
export const TIER_POINTS = 7.5;
const GAP_POINTS = 4;
/** The room that a plate keeps to itself, at full size. */
const ROOM_POINTS = { x: 96, y: 19 };
/** A plate that shows already may come this much closer, so that it does not flicker. */
const ROOM_SHARE_ONCE_SHOWN = 0.75;
const TOP_MARGIN_POINTS = 46;
/** Leaves room for crests and crowns, which a body's height leaves out. */
const HEADROOM_METRES = 0.25;
const LIFT_POINTS = 11;
const FULL_SIZE_DEPTH_METRES = 8;
const MIN_SCALE = 0.7;
/** Each of these counts as being this many metres nearer. */
const MERIT_METRES = { target: 100, justHurt: 4, attacking: 2, elite: 5, shown: 1.5 };
const JUST_HURT_SECONDS = 1.5;
/** How long a plate outlasts its monster: enough to see the last blow empty it. */
const DEATH_SECONDS = 0.4;
const HILL_LOOK = { steps: 8, everyFrames: 10 };
const TRAIL = { holdSeconds: 0.45, drainPerSecond: 0.8, creepPerSecond: 0.05 };

/** What floats over one monster. */
export interface Plate {
  id: number;
  monster: Monster;
  /** Health, and the trail that follows it down, as shares of the maximum. */
  health: number;
  trail: number;
  x: number;
  y: number;
  scale: number;
  opacity: number;
  /** What its distance and its death leave of the opacity. */
  strength: number;
  merit: number;
  chosen: boolean;
  /** `null` until it has looked. */
  behindHill: boolean | null;
  seenInFrame: number;
}

/** Whether a monster shows its health, and not only its auras. */
export function showsHealth({ engaged, elite, health, stats }: Monster): boolean {
  return engaged || elite || health.hp < stats.values.maxHp;
}

/** A boss has its bar in the HUD, and a slime at peace needs no icon to say what it is made of. */
function deservesPlate(monster: Monster): boolean {
  const { boss, traits } = monster.rules;
  return !boss && (showsHealth(monster) || (!traits.elemental && countAuras(monster) > 0));
}

/** From the middle of the health bar to the foot of the auras, at full size. */
export function barsRoom(monster: Monster): number {
  if (!showsHealth(monster)) return -GAP_POINTS;
  return BAR_POINTS.height / 2 + GAP_POINTS + (monster.barrier.element ? TIER_POINTS : 0);
}

/** Where a plate ends, going up the screen. */
export function topOfPlate({ monster, y, scale }: Plate): number {
  return y - (barsRoom(monster) + (countAuras(monster) > 0 ? AURA_POINTS + 2 : 0)) * scale;
}

/** Decides which monsters get a plate and where, keeping a crowd's plates few and apart. */
export class PlateBoard {
  /** Those to paint have an opacity above 0. */
  readonly plates: Plate[] = [];
  private readonly byId = new Map<number, Plate>();
  private readonly pool = new Pool(() =>
    fractional(blankPlate(), 'health', 'trail', 'x', 'y', 'scale', 'opacity', 'strength', 'merit'),
  );
  private readonly shortlist: Plate[] = [];
  private shortlisted = 0;
  private frameCount = 0;

  constructor(
    private readonly screen: Screen,
    private readonly heightfield: Heightfield,
  ) {}

  update(state: WorldState, frame: Frame): void {
    const hero = heroOf(state);
    this.frameCount++;
    this.shortlisted = 0;
    for (let i = 0; i < state.monsters.length; i++) this.consider(state.monsters[i], hero, frame);
    sweep(this.plates, this.forgetIfGone, this.pool);
    this.choose();
    for (let i = 0; i < this.plates.length; i++) {
      const plate = this.plates[i];
      plate.opacity = approach(plate.opacity, plate.chosen ? plate.strength : 0, frame.deltaSeconds / FADE_SECONDS);
    }
  }

  plateOf(id: number): Plate | undefined {
    return this.byId.get(id);
  }

  /** Whether a box on the screen would hide part of a plate. */
  isCovering(x: number, y: number, halfWidth: number, halfHeight: number): boolean {
    for (let i = 0; i < this.shortlisted; i++) {
      const plate = this.shortlist[i];
      if (!plate.chosen || Math.abs(plate.x - x) > halfWidth + (ROOM_POINTS.x * plate.scale) / 2) continue;
      if (y + halfHeight > topOfPlate(plate) && y - halfHeight < plate.y + ROOM_POINTS.y / 3) return true;
    }
    return false;
  }

  private readonly forgetIfGone = (plate: Plate): boolean =>
    plate.seenInFrame !== this.frameCount && this.byId.delete(plate.id);

  private consider(monster: Monster, hero: Character, frame: Frame): void {
    if (!isWithin(monster.position, hero.position, FADE_METRES.to) || !deservesPlate(monster)) return;
    const metres = flatDistance(monster.position, hero.position);
    const plate = this.byId.get(monster.id) ?? this.open(monster);
    const hurtSeconds = frame.seconds - monster.health.lastHurtTick * TICK_SECONDS;
    followHealth(plate, hurtSeconds, frame.deltaSeconds);
    plate.seenInFrame = this.frameCount;
    plate.merit =
      (monster.id === hero.targetId ? MERIT_METRES.target : 0) +
      (hurtSeconds < JUST_HURT_SECONDS ? MERIT_METRES.justHurt : 0) +
      (monster.state === 'attack' ? MERIT_METRES.attacking : 0) +
      (monster.elite ? MERIT_METRES.elite : 0) +
      (plate.chosen ? MERIT_METRES.shown : 0) -
      metres;
    plate.chosen = false;
    const drained = monster.health.life === 'dead' && hurtSeconds > DEATH_SECONDS;
    plate.strength = drained ? 0 : smoothstep(FADE_METRES.to, FADE_METRES.from, metres);
    const contends = !drained && (this.shortlisted < SHORTLIST || plate.merit > this.shortlist[SHORTLIST - 1].merit);
    if (!contends && plate.opacity === 0) return;
    if (!this.place(plate)) plate.opacity = 0;
    else if (contends) this.enlist(plate);
  }

  private open(monster: Monster): Plate {
    const plate = Object.assign(this.pool.take(), blankPlate(), { id: monster.id, monster });
    this.byId.set(monster.id, plate);
    this.plates.push(plate);
    return plate;
  }

  /** Says whether the monster is on the screen. A tall one close by keeps its plate below the top edge. */
  private place(plate: Plate): boolean {
    const { screen } = this;
    const middle = screen.locateActor(plate.monster, 0.5);
    if (!screen.shows(middle, ROOM_POINTS.x / 2) || screen.loomingShare(middle, plate.monster) === 1) return false;
    const head = screen.locateActor(plate.monster, 1 + HEADROOM_METRES / plate.monster.rules.heightMetres);
    plate.scale = clamp(Math.sqrt(FULL_SIZE_DEPTH_METRES / Math.max(head.depthMetres, 1)), MIN_SCALE, 1);
    plate.x = head.x;
    plate.y = Math.max(head.y - LIFT_POINTS * plate.scale, TOP_MARGIN_POINTS);
    return head.depthMetres > 0;
  }

  private enlist(plate: Plate): void {
    const { shortlist } = this;
    if (this.shortlisted < SHORTLIST) this.shortlisted++;
    let at = this.shortlisted - 1;
    for (; at > 0 && shortlist[at - 1].merit < plate.merit; at--) shortlist[at] = shortlist[at - 1];
    shortlist[at] = plate;
  }

  private choose(): void {
    const { shortlist } = this;
    for (let i = 0, chosen = 0; i < this.shortlisted && chosen < MAX_PLATES; i++) {
      let clear = true;
      for (let j = 0; j < i && clear; j++) clear = !(shortlist[j].chosen && crowds(shortlist[i], shortlist[j]));
      shortlist[i].chosen = clear && !this.isBehindHill(shortlist[i]);
      if (shortlist[i].chosen) chosen++;
    }
  }

  /** Each plate takes its turn to look, since the answer seldom changes. */
  private isBehindHill(plate: Plate): boolean {
    if (plate.behindHill !== null && (this.frameCount + plate.id) % HILL_LOOK.everyFrames !== 0)
      return plate.behindHill;
    const eye = this.screen.camera.position;
    const { position, rules } = plate.monster;
    plate.behindHill = false;
    for (let step = 1; step < HILL_LOOK.steps && !plate.behindHill; step++) {
      const share = step / HILL_LOOK.steps;
      const ground = heightAt(this.heightfield, lerp(eye.x, position.x, share), lerp(eye.z, position.z, share));
      plate.behindHill = ground > lerp(eye.y, position.y + rules.heightMetres, share);
    }
    return plate.behindHill;
  }
}

function blankPlate(): Plate {
  // biome-ignore format: grouped as in the interface
  return {
    id: 0, monster: null as unknown as Monster, health: 1, trail: 1, x: 0, y: 0, scale: 1, opacity: 0, strength: 0,
    merit: 0, chosen: false, behindHill: null, seenInFrame: 0,
  };
}

function crowds(plate: Plate, other: Plate): boolean {
  const room = ((plate.scale + other.scale) / 2) * (plate.opacity > 0.5 ? ROOM_SHARE_ONCE_SHOWN : 1);
  if (Math.abs(plate.x - other.x) >= ROOM_POINTS.x * room) return false;
  const lower = plate.y > other.y ? plate : other;
  // The lower one's auras stand over its middle, and only there do they need more room.
  const isStacked = Math.abs(plate.x - other.x) < BAR_POINTS.width * room;
  return Math.abs(plate.y - other.y) < Math.max(ROOM_POINTS.y * room, isStacked ? lower.y - topOfPlate(lower) : 0);
}

/** The trail waits for a pause in the blows, but creeps meanwhile, or a burn would hold it for ever. */
function followHealth(plate: Plate, hurtSeconds: number, deltaSeconds: number): void {
  const { health, stats } = plate.monster;
  plate.health = clamp(health.hp / stats.values.maxHp, 0, 1);
  const drainingSeconds = Math.max(hurtSeconds - TRAIL.holdSeconds, 0);
  // A new plate's trail starts full, and must not replay a blow that is long past.
  const overdue = drainingSeconds * TRAIL.drainPerSecond >= 1;
  const fall =
    Math.min(drainingSeconds, deltaSeconds) * TRAIL.drainPerSecond +
    clamp(hurtSeconds, 0, deltaSeconds) * TRAIL.creepPerSecond;
  plate.trail = overdue ? plate.health : Math.max(plate.trail - fall, plate.health);
}
