import { z } from 'zod';
import { ELEMENTS } from './elements.ts';
import { amount, elevation, FARTHEST_METRES, facing, name, place, point, positive, ticks } from './fields.ts';

const element = z.enum(ELEMENTS);
const metres = positive.max(60);
const height = z.number().min(-FARTHEST_METRES).max(FARTHEST_METRES);
/** Width across its yaw, height, and depth along its yaw. */
const size = z.tuple([metres, metres, metres]);
/** How long it stays on; 0 is until something switches it off. */
const holdTicks = ticks.default(0);

/** What a thing does. Any prop or level object may have any of these. */
export const traitsSchema = z
  .strictObject({
    /** A box that stops bodies and shots. One that grows is solid only when grown. */
    solid: z.strictObject({ sizeMetres: size, climbable: z.boolean().default(false) }),
    /** Fire makes it burn, and then it is gone. One that grows goes back to seed. */
    flammable: z.strictObject({ burnTicks: ticks.min(1) }),
    /** Keeps a flame, this high above its foot. Rain puts it out unless it is `hooded`. */
    torch: z.strictObject({ flameMetres: amount, holdTicks, hooded: z.boolean().default(false) }),
    /** Fire or lightning lights its fuse. */
    explosive: z.strictObject({ fuseTicks: ticks.min(1), radiusMetres: positive.max(12), strength: amount }),
    /** A blast breaks it, and so do this many blows, unless that is 0. */
    breakable: z.strictObject({ blows: z.int().min(0).max(99) }),
    /** Holds lightning, and passes it to the water that it stands in and to conductors and wet props in reach. */
    conductor: z.strictObject({
      reachMetres: metres,
      holdTicks,
      /** Whether the played fighter passes its charge on too, while lightning is her element. */
      throughFighter: z.boolean().default(false),
    }),
    /** Answers to one element, or to two that meet on it. */
    attuned: z.strictObject({ to: z.array(element).min(1).max(2), holdTicks }),
    /** Water soaks it, and fire dries it. While soaked it passes lightning on, as any wet prop does. */
    porous: z.strictObject({ holdTicks }),
    /** Grass makes it grow. */
    growing: z.strictObject({ holdTicks }),
    /** Wind sets it turning. */
    windDriven: z.strictObject({ holdTicks }),
    /** On while a body or a pushed prop is on it. One that `latches` stays down until a signal lets it up. */
    plate: z.strictObject({ latches: z.boolean().default(false) }),
    /** Rests on the water's surface. One that `rises` follows a pool's, with its riders. */
    floating: z.strictObject({ rises: z.boolean().default(false) }),
    /** Needs nothing under it, and is never safe ground. */
    hovering: z.strictObject({}),
    /** One element switches it on, and another off. */
    switched: z.strictObject({ on: element, off: element }),
    /** While on, it is this much higher, with its riders. */
    buoyant: z.strictObject({ metres }),
    /** While on, it gives an element to the props within a radius. */
    emitter: z.strictObject({ element, radiusMetres: metres, everyTicks: ticks.min(1) }),
    /** These elements send it to the next of its `stops`, one of which is where it is placed. */
    railed: z.strictObject({
      by: z.array(element).min(1),
      stops: z.array(place).max(16).default([]),
      metresPerSecond: positive.max(20),
      /** Left alone for this long, it is as it began. 0 is never. */
      idleTicks: ticks.default(0),
    }),
    /** How long it stays gone, put out or pushed away, in place of 30 s. */
    returning: z.strictObject({ afterTicks: ticks.min(1) }),
    /** These elements send it `metres` over the ground, or the water if it floats. Past `leashMetres` it goes home. */
    pushed: z.strictObject({ by: z.array(element).min(1), metres, leashMetres: positive.max(200) }),
    /** While powered, it is not solid. One that is `barred` lets elements through while it is shut. */
    door: z.strictObject({ barred: z.boolean().default(false) }),
    /** While powered, it makes an updraft. */
    fan: z.strictObject({ radiusMetres: metres, heightMetres: metres }),
    /** While powered, it shuttles by this much and back, with its riders. One that `stays` waits at the far end. */
    lift: z.strictObject({ byMetres: point, travelTicks: ticks.min(1), stays: z.boolean().default(false) }),
  })
  .partial();
export type Traits = z.output<typeof traitsSchema>;

/** `assets/data/props/NAME.json`. */
export const propKindSchema = z.strictObject({
  /** With `null`, another view draws it. */
  model: name.nullable(),
  /** The body that blows and elements meet. */
  radiusMetres: metres,
  heightMetres: metres,
  traits: traitsSchema,
});
export type PropKind = z.output<typeof propKindSchema>;

/** A prop in a level. Its `traits` are added to its kind's, each replacing any of the same name. */
export const placedPropSchema = z.strictObject({
  /** A file in `assets/data/props/`. */
  kind: name,
  /** Unique in the level. Signals and progress know it by this. */
  id: name,
  ...facing,
  /** Lifts it above the terrain, to stand it on a structure. */
  elevationMetres: elevation,
  traits: traitsSchema.default({}),
  /** Whether it begins on, as a torch that is already lit. */
  on: z.boolean().default(false),
  /** The prop, camp or signal that powers it. */
  when: name.optional(),
});
export type PlacedProp = z.output<typeof placedPropSchema>;

const inputs = z.array(name).max(16).default([]);

/** Joins props, camps and earlier signals by their ids. It is on when every list that it has is satisfied. */
export const signalSchema = z.strictObject({
  id: name,
  all: inputs,
  any: inputs,
  none: inputs,
  /** Props that must come on in this order. One out of turn switches them all off. */
  order: inputs,
  /** Counted from the first of `all` or `order` to come on. When it runs out, they are switched off. 0 is no limit. */
  withinTicks: ticks.default(0),
  /** How long it stays on once it is no longer satisfied. */
  lingerTicks: ticks.default(0),
  /** A puzzle, once on, is solved: it stays on for good, and its props stay as they are. */
  puzzle: z.boolean().default(true),
});
export type SignalRules = z.output<typeof signalSchema>;

/** A rectangle of water with a level of its own. */
export const poolSchema = z
  .strictObject({
    id: name,
    at: place,
    sizeMetres: z.tuple([metres, metres]),
    /** The height of its surface, and the height that it moves to while `when` is on. */
    surfaceMetres: height,
    toMetres: height.optional(),
    when: name.optional(),
  })
  .refine(
    ({ when, toMetres }) => (when === undefined) === (toMetres === undefined),
    'Give both "when" and "toMetres", or neither',
  );
export type PoolRules = z.output<typeof poolSchema>;

/** A line that is drawn from a cause to its effect, and glows while `when` is on. */
export const wireSchema = z.strictObject({ when: name, through: z.array(point).min(2).max(32) });
