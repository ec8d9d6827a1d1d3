import { Color } from 'three';
import type { LevelObject } from '../../../content/level.ts';
import { clamp, TAU } from '../../../core/maths.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { isWithin } from '../../../core/unboxed.ts';
import { copyVec, flatDistance, type Vec3 } from '../../../core/vector.ts';
import type { GameView } from '../../../sim/game-view.ts';
import { isGone } from '../../../sim/props/state.ts';
import type { Fixture, WorldState } from '../../../sim/state.ts';
import type { Frame } from '../../view.ts';
import type { Batch } from './batch.ts';
import { Footing } from './footing.ts';
import { Instance } from './instance.ts';
import { FAR_FADE_METRES, type Lookout } from './lookout.ts';
import { loopedRowAt, REST_ROW, type Reels, rowAt } from './reels.ts';

/** How a kind of fixture is drawn. Its model has the kind's name. */
interface FixtureLook {
  /** `idle` loops until it is used, `open` plays once, and `opened` loops from then on. */
  clips: readonly ('idle' | 'open' | 'opened')[];
  /** 1 if it lies along the ground. */
  tilt: number;
  /** From the hero. Small things are lost in the grass sooner. */
  rangeMetres: number;
  /** What its tinted parts turn to once it is used. */
  openedTint?: Color;
  /** Nothing is left of it after `open`. */
  vanishes?: true;
}

export const FIXTURE_KINDS: Record<LevelObject['kind'], FixtureLook> = {
  chest: { clips: ['open'], tilt: 1, rangeMetres: FAR_FADE_METRES.to },
  gate: { clips: ['idle'], tilt: 0, rangeMetres: FAR_FADE_METRES.to },
  sign: { clips: [], tilt: 0, rangeMetres: FAR_FADE_METRES.to },
  waystone: {
    clips: ['idle', 'open', 'opened'],
    tilt: 0,
    rangeMetres: FAR_FADE_METRES.to,
    openedTint: new Color('#38d8ff'),
  },
  viewpoint: { clips: ['idle'], tilt: 0, rangeMetres: FAR_FADE_METRES.to, openedTint: new Color('#2f9fd8') },
  herb: { clips: ['idle', 'open'], tilt: 0, rangeMetres: 48, vanishes: true },
  ore: { clips: ['open'], tilt: 1, rangeMetres: 60 },
};

/** The colour of a herb's petals or an ore's crystals, by its item. Any other item keeps its model's. */
const ITEM_TINTS = new Map(
  Object.entries({
    windbell: '#60b0ff',
    mirrorlily: '#ff68b8',
    glowcap: '#40e8b8',
    emberbloom: '#ff6428',
    frostwort: '#9080ff',
    copper: '#e07038',
    iron: '#7088a8',
    sunstone: '#e8a020',
    stormglass: '#8858e8',
  }).map(([item, colour]) => [item, new Color(colour)]),
);

/** The fixture that the interact button would use brightens and dims. */
const BECKON = { flash: 0.012, perSecond: 0.9 };
/** The rest is the model's own colour, which shades its facets. */
const ITEM_TINT_SHARE = 0.94;
const TINT_SECONDS = 0.6;
const FADE_METRES = 8;
/** The list of fixtures in range holds until the hero has gone this far. */
const STRAY_METRES = 12;

/** Poses the fixtures that can be seen, and adds them to their batches. */
export class Fixtures {
  private readonly instance = new Instance();
  private readonly footings: Footing[];
  private readonly nearby: Uint32Array;
  private nearbyCount = 0;
  private readonly listedAt = { x: Infinity, y: 0, z: Infinity };

  /** `batches` is by model. */
  constructor(
    private readonly batches: ReadonlyMap<string, Batch>,
    private readonly lookout: Lookout,
    { state, level }: GameView,
  ) {
    this.footings = state.fixtures.map(({ position }) => new Footing().plant(level.heightfield, position));
    this.nearby = new Uint32Array(state.fixtures.length);
  }

  show(state: WorldState, frame: Frame): void {
    const { fixtures, promptIndex } = state;
    const { centre } = this.lookout;
    if (!isWithin(centre, this.listedAt, STRAY_METRES)) this.listNearby(fixtures, centre);
    for (let i = 0; i < this.nearbyCount; i++) {
      const index = this.nearby[i];
      if (isGone(state.props, fixtures[index].rules)) continue;
      this.instance.footing = this.footings[index];
      this.showOne(fixtures[index], centre, index === promptIndex, frame);
    }
  }

  private listNearby(fixtures: readonly Fixture[], centre: Vec3): void {
    copyVec(this.listedAt, centre);
    this.nearbyCount = 0;
    for (let i = 0; i < fixtures.length; i++) {
      const { position, rules } = fixtures[i];
      if (isWithin(position, centre, FIXTURE_KINDS[rules.kind].rangeMetres + STRAY_METRES))
        this.nearby[this.nearbyCount++] = i;
    }
  }

  private showOne({ rules, position, yaw, openedTick }: Fixture, centre: Vec3, beckons: boolean, frame: Frame): void {
    const { instance, lookout } = this;
    const { seconds } = frame;
    const { tilt, rangeMetres, openedTint, vanishes } = FIXTURE_KINDS[rules.kind];
    if (!isWithin(position, centre, rangeMetres)) return;
    const batch = this.batches.get(rules.kind) as Batch;
    const openSeconds = openedTick === null ? -1 : Math.max(seconds - openedTick * TICK_SECONDS, 0);
    if (vanishes && openSeconds >= (batch.reels.byClip.get('open')?.seconds ?? 0)) return;
    copyVec(instance.position, position);
    if (!lookout.spots(batch, instance)) return;
    instance.opacity = Math.min((rangeMetres - flatDistance(position, centre)) / FADE_METRES, 1);
    const itemTint = 'item' in rules ? ITEM_TINTS.get(rules.item) : undefined;
    instance.yaw = yaw;
    instance.tilt = tilt;
    instance.flash = beckons ? BECKON.flash * (1 + Math.sin(seconds * BECKON.perSecond * TAU)) : 0;
    // Its place sets it out of step with its neighbours.
    instance.row = rowOf(batch.reels, seconds + position.x, openSeconds);
    if (openedTint)
      instance.tint.set(openedTint.r, openedTint.g, openedTint.b, clamp(openSeconds / TINT_SECONDS, 0, 1));
    else if (itemTint) instance.tint.set(itemTint.r, itemTint.g, itemTint.b, ITEM_TINT_SHARE);
    else instance.tint.w = 0;
    lookout.show(batch, instance);
  }
}

/** `openSeconds` is negative until the fixture is used. */
export function rowOf({ byClip }: Reels, seconds: number, openSeconds: number): number {
  const open = byClip.get('open');
  const opened = byClip.get('opened');
  if ((!open && !opened) || openSeconds < 0) {
    const idle = byClip.get('idle');
    return idle ? loopedRowAt(idle, seconds / idle.seconds) : REST_ROW;
  }
  if (open && (!opened || openSeconds < open.seconds)) return rowAt(open, openSeconds / open.seconds);
  return opened ? loopedRowAt(opened, (openSeconds - (open?.seconds ?? 0)) / opened.seconds) : REST_ROW;
}
