import { z } from 'zod';
import { ELEMENTS, type Element } from './elements.ts';
import { amount, degrees, name, positive, ticks } from './fields.ts';
import { modifierSchema } from './stats.ts';

const MAX_COUNT = 32;
const count = z.int().min(1).max(MAX_COUNT).default(1);
const timedModifiers = z.strictObject({ name, modifiers: z.array(modifierSchema), ticks });

/** What a move does to each target that it touches. */
const blowSchema = z.strictObject({
  /** Times the attacker's damage stat. */
  damageScale: amount,
  /** `own` is whichever element its owner has at the time. */
  element: z.enum([...ELEMENTS, 'own']).optional(),
  gauge: amount.default(1),
  /** Blows with the same tag share the elemental internal cooldown. */
  cooldownTag: name.optional(),
  poiseDamage: amount.default(0),
  knockbackMetres: amount.default(0),
  /** How high it throws a monster whose poise it breaks. */
  launchMetres: amount.default(0),
  stunTicks: ticks.default(0),
  hitStopTicks: ticks.default(3),
  /** A heavy blow, which jolts the camera. */
  stopsCamera: z.boolean().default(false),
  /** No shield stops it. */
  unblockable: z.boolean().optional(),
  ailment: timedModifiers.optional(),
});
export type Blow = z.output<typeof blowSchema>;

/** The element that a blow carries in its owner's hands; `null` is physical. */
export function elementOf(blow: Blow | undefined, owner: { readonly element: Element | null }): Element | null {
  return blow?.element === 'own' ? owner.element : (blow?.element ?? null);
}

/** What a move does for its maker and its allies. */
const boonSchema = z.strictObject({
  /** 0 is its maker alone. In a zone, the zone's reach counts instead. */
  radiusMetres: amount.default(0),
  /** The share of each one's hit points that it gives back. */
  healShare: amount.max(1).default(0),
  buff: timedModifiers.optional(),
  /** Washes auras off. */
  cleanses: z.boolean().default(false),
  /** For monsters: a barrier of its maker's element, which `strength` right reactions break. */
  barrier: z.strictObject({ ticks: ticks.min(1), strength: z.int().min(1).max(9).default(1) }).optional(),
});
export type Boon = z.output<typeof boonSchema>;

/** A fan about the attacker, or a lane ahead of it, live during the active frames. */
const strikeSchema = z.strictObject({
  rangeMetres: positive,
  arcDegrees: degrees.default(360),
  /** Makes it a lane, `rangeMetres` long. */
  widthMetres: positive.optional(),
  /** Turns it from the attacker's front; 180 is behind. */
  directionDegrees: degrees.default(0),
  blow: blowSchema,
  /** Jumps on from the first target struck to others near it. */
  chain: z.strictObject({ jumps: z.int().min(1).max(16), rangeMetres: positive, blow: blowSchema }).optional(),
});
export type StrikeRules = z.output<typeof strikeSchema>;

const ZONE_LOOKS = [
  'thorns',
  'vortex',
  'spores',
  'blast',
  'shockwave',
  'rain',
  'flames',
  'grove',
  'storm',
  'cyclone',
  'tide',
  'meteor',
  'bolt',
  'spikes',
  'healing',
] as const;

/** A patch of ground that strikes once, or lingers and pulses. */
export const zoneSchema = z
  .strictObject({
    look: z.enum(ZONE_LOOKS),
    /** A `ring` spreads to its radius over its life. A `lane` runs `lengthMetres` ahead, its radius to each side. */
    shape: z.enum(['circle', 'ring', 'lane']).default('circle'),
    radiusMetres: positive,
    lengthMetres: amount.default(0),
    /** A ring's thickness. */
    widthMetres: positive.default(1),
    /** How far above the ground it reaches: a low one can be jumped. */
    heightMetres: positive.default(2),
    /** One at its `owner` follows it. */
    at: z.enum(['ahead', 'target', 'owner']).default('ahead'),
    aheadMetres: amount.default(0),
    count,
    /** All but the first fall at random within this distance. */
    scatterMetres: amount.default(0),
    /** Each lies this much farther ahead than the last. */
    stepMetres: amount.default(0),
    spreadDegrees: degrees.default(0),
    /** How long it is marked before it strikes, and how much longer for each after the first. */
    delayTicks: ticks.default(0),
    staggerTicks: ticks.default(0),
    lifeTicks: ticks,
    /** 0 strikes once, as its delay ends. */
    pulseTicks: ticks.default(0),
    /** It drifts ahead at this speed. */
    metresPerSecond: amount.default(0),
    pullMetresPerSecond: amount.default(0),
    blow: blowSchema.optional(),
    boon: boonSchema.optional(),
  })
  .refine((zone) => zone.blow || zone.boon, 'A zone needs a "blow", a "boon" or both')
  .refine((zone) => zone.shape !== 'lane' || zone.lengthMetres > 0, 'A lane needs "lengthMetres"')
  .refine((zone) => zone.shape !== 'ring' || zone.lifeTicks > 0, 'A ring needs "lifeTicks" above 0, to spread in');
export type ZoneRules = z.output<typeof zoneSchema>;

const projectileSchema = z
  .strictObject({
    look: z.enum(['wave', 'fireball', 'needle', 'arrow', 'glob', 'orb', 'seed', 'boulder', 'gust']),
    count,
    spreadDegrees: degrees.default(0),
    metresPerSecond: amount.default(0),
    lifeTicks: ticks,
    radiusMetres: positive,
    /** Arcs over everything to the spot aimed at, and lands as its life ends. All but the first are scattered. */
    lob: z.strictObject({ heightMetres: positive, scatterMetres: amount.default(0) }).optional(),
    /** How fast it turns after its target. */
    homingDegreesPerSecond: amount.default(0),
    /** Passes through its targets, hitting each once. */
    pierces: z.boolean().default(false),
    /** Runs along the ground; its position is then on the ground. */
    hugsGround: z.boolean().default(false),
    /** Where it ends, it hits everyone this near. */
    burstMetres: amount.default(0),
    /** Laid where it ends. */
    leaves: zoneSchema.optional(),
    blow: blowSchema,
  })
  .refine((each) => each.lob || each.metresPerSecond > 0, 'A projectile needs "metresPerSecond" above 0, or a "lob"')
  .refine((each) => !each.lob || each.lifeTicks > 0, 'A lob needs "lifeTicks" above 0, to fly in');
export type ProjectileRules = z.output<typeof projectileSchema>;

/** What comes out of a move at one moment. */
const releaseSchema = z.strictObject({
  strike: strikeSchema.optional(),
  projectile: projectileSchema.optional(),
  zone: zoneSchema.optional(),
  boon: boonSchema.optional(),
});
export type Release = z.output<typeof releaseSchema>;

/** Frame data, and what comes out on the first active frame. */
export const moveSchema = releaseSchema
  .extend({
    /** The model's clip, which is stretched to fit the three stages below. */
    clip: name,
    /** The warning before anything comes out. */
    windUpTicks: ticks.min(1),
    /** How long its strike is live. */
    activeTicks: ticks.min(1),
    /** How long its maker is open afterwards. */
    recoveryTicks: ticks.min(1),
    /** How far into recovery the next move may start. */
    cancelTicks: ticks.default(0),
    /** Travel over the second half of the wind-up and the active frames. It stops short at the target. */
    lungeMetres: amount.default(0),
    /** The lunge takes the active frames only, and passes through enemies. */
    dashes: z.boolean().default(false),
    /** A monster flies to the spot aimed at over the active frames, and the move comes out as it lands. */
    leap: z.strictObject({ heightMetres: positive, maxMetres: amount }).optional(),
    /** More that comes out, `atTicks` into the active frames. A strike among them lasts a tick, and hits afresh. */
    releases: z
      .array(releaseSchema.extend({ atTicks: ticks }))
      .max(MAX_COUNT)
      .default([]),
  })
  .refine((move) => move.releases.every(({ atTicks }) => atTicks <= move.activeTicks), {
    path: ['releases'],
    message: 'Each "atTicks" must fall within "activeTicks"',
  });
export type Move = z.output<typeof moveSchema>;

/** The frame on which a move's own strike, projectile, zone and boon come out. */
export function releaseFrame({ windUpTicks, activeTicks, leap }: Move): number {
  return leap ? windUpTicks + activeTicks : windUpTicks;
}

/** The first element among a release's blows. */
export function releaseElement(release: Release, owner: { readonly element: Element | null }): Element | null {
  return (
    elementOf(release.strike?.blow, owner) ??
    elementOf(release.projectile?.blow, owner) ??
    elementOf(release.zone?.blow, owner)
  );
}

/** Every move's clip is active between these phases, whatever its frame data. */
export const ACTIVE_PHASE = { from: 0.35, to: 0.55 } as const;
