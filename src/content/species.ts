import { z } from 'zod';
import { arcSchema, bodySchema } from './body.ts';
import { bossSchema, checkBoss } from './boss.ts';
import { ELEMENTS } from './elements.ts';
import { amount, colour, degrees, name, positive, range, ticks } from './fields.ts';
import { lootSchema } from './items/loot.ts';
import { type Move, moveSchema } from './moves.ts';
import { traitsSchema } from './traits.ts';

/** 0.4 s: the least warning of any blow from a monster. */
export const MIN_TELEGRAPH_TICKS = 24;
const CORPSE_TICKS = 100;

/** The wind-up cannot show where these will fall, so each needs a warning of its own. */
function marksWhatFalls(move: Move): boolean {
  return [move, ...move.releases].every(({ zone, projectile }) => {
    const isAfar = zone?.blow && (zone.at === 'target' || zone.scatterMetres > 0);
    if (isAfar && zone.delayTicks < MIN_TELEGRAPH_TICKS) return false;
    return !projectile?.lob || projectile.lifeTicks >= MIN_TELEGRAPH_TICKS;
  });
}

const telegraphedMove = moveSchema
  .refine(
    (move) => move.windUpTicks >= MIN_TELEGRAPH_TICKS,
    `A monster's blow needs at least ${MIN_TELEGRAPH_TICKS} wind-up ticks, so that it can be seen coming`,
  )
  .refine(
    marksWhatFalls,
    `A monster's zone that is scattered or at the target needs "delayTicks", and its lob "lifeTicks", of at least ${MIN_TELEGRAPH_TICKS}`,
  );

/** Moves made one after another, when the target is within range. */
const attackSchema = z.strictObject({
  /** By which a boss's phases list it. */
  name: name.optional(),
  /** The nearest and the farthest that the target may be. */
  rangeMetres: range(amount),
  /** The side on which the target must be. */
  arc: arcSchema.optional(),
  /** What else must hold. */
  when: z.enum(['always', 'allyWounded', 'unwarded', 'shielded', 'unshielded']).default('always'),
  /** Whether it turns after its target while winding up. */
  tracks: z.boolean().default(true),
  /** How long until it can use this attack again. */
  cooldownTicks: ticks,
  /** Made one after another. */
  moves: z.array(telegraphedMove).min(1),
});
export type Attack = z.output<typeof attackSchema>;

const weakArcSchema = arcSchema.extend({ damageScale: positive });

/** A kind of monster, once whatever its file extends has been filled in. */
export const speciesSchema = bodySchema
  .extend({
    /** Scales the model. */
    scale: positive.default(1),
    /** Recolours the part of the model that allows it, such as a mushroom's cap. */
    tint: colour.optional(),
    /** Plays other clips of the model in place of those named. */
    clips: z.record(name, name).default({}),
    /** What its `own` blows, its aura and its barrier are made of. */
    element: z.enum(ELEMENTS).optional(),
    /** Aggressive ones patrol and notice; retaliating ones stand until struck; inert ones never move or die. */
    temper: z.enum(['aggressive', 'retaliating', 'inert']),
    /** Metres a second, times its move speed stat. */
    speeds: z.strictObject({ patrol: amount, chase: amount }),
    turnDegreesPerSecond: amount,
    /** How far above the ground it floats. */
    hoverMetres: amount.default(0),
    /** The poise damage that it takes before it flinches. */
    poise: positive,
    /** The side on which blows hurt more. */
    weakArc: weakArcSchema.optional(),
    /** Knockback is divided by it. */
    weight: positive.default(1),
    /** It notices whoever is within its range and arc, or within its hearing on any side. */
    view: z.strictObject({ rangeMetres: amount, arcDegrees: degrees, hearingMetres: amount }),
    /** It gives up on a target farther from it than this. */
    chaseMetres: amount,
    /** It turns back when it is this far from its home. */
    leashMetres: amount,
    /** How far from its home it wanders. */
    patrolMetres: amount,
    /** The least and the most that it stands between walks. */
    idleTicks: range(ticks),
    /** The pause after an attack, during which others take their turn. */
    restTicks: range(ticks),
    /** Shields, weaknesses, auras and the like. Each is optional. */
    traits: traitsSchema.default({}),
    /** The first one that is ready and in range is used. */
    attacks: z.array(attackSchema),
    /** How long it stays once dead: it falls during the first half and fades during the second. */
    corpseTicks: ticks.min(2).default(CORPSE_TICKS),
    /** Makes it a boss, with an arena and phases. */
    boss: bossSchema.optional(),
    /** What it leaves when it falls. */
    loot: lootSchema.prefault({}),
  })
  .superRefine(checkBoss)
  .refine((species) => !species.traits.elemental || species.element, {
    path: ['traits', 'elemental'],
    message: 'This trait needs the species to have an "element"',
  })
  .refine(({ traits }) => !traits.volatile?.zone.blow || traits.volatile.zone.delayTicks >= MIN_TELEGRAPH_TICKS, {
    path: ['traits', 'volatile', 'zone'],
    message: `It needs "delayTicks" of at least ${MIN_TELEGRAPH_TICKS}, so that it can be seen coming`,
  });

/** `data/species/NAME.json`, with the rules of its elite. */
export type Species = z.output<typeof speciesSchema> & { elite?: Species };
