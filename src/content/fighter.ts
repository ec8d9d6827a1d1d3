import { z } from 'zod';
import { bodySchema } from './body.ts';
import { MAX_OWN_SKILLS, TACTICS, unaidedSchema } from './companions.ts';
import { ELEMENTS, type Element } from './elements.ts';
import { amount, degrees, name, positive, range, ticks } from './fields.ts';
import { type Move, moveSchema } from './moves.ts';
import { noSuch } from './unknown.ts';

const byElement = z.partialRecord(z.enum(ELEMENTS), moveSchema);

/** A skill of a fighter who has one element, and chooses between skills instead. */
const ownSkillSchema = z.strictObject({
  name,
  element: z.enum(ELEMENTS),
  cooldownTicks: ticks.min(1),
  move: moveSchema,
});

const burstSchema = z.strictObject({
  energy: z
    .strictObject({
      max: positive.default(100),
      perHit: amount.default(1.5),
      perReaction: amount.default(5),
      /** How long after a burst nothing charges the next. */
      restTicks: ticks.default(240),
    })
    .prefault({}),
  /** The burst is that of the fighter's current element. */
  moves: byElement.default({}),
});

const fieldsSchema = bodySchema.extend({
  /** Metres a second, times the move speed stat. */
  speeds: z.strictObject({ walk: positive, jog: positive, battle: positive, strafe: positive, sprint: positive }),
  /** Metres a second squared. */
  acceleration: z.strictObject({ ground: positive, air: positive }),
  turnDegreesPerSecond: positive,
  slopeLimitDegrees: degrees.max(89),
  stepMetres: positive,
  jump: z.strictObject({ heightMetres: positive, bufferTicks: ticks, graceTicks: ticks }),
  /** A drop hurts from the first height, and takes all hit points at the second. */
  fallMetres: range(positive),
  blink: z.strictObject({
    distanceMetres: positive,
    ticks: ticks.min(1),
    invulnerableTicks: ticks,
    max: z.int().min(1).max(9),
    refillTicks: ticks.min(1),
    /** A blow that lands this early in the blink slows the enemies. */
    perfectTicks: ticks,
    slowTicks: ticks,
  }),
  guard: z.strictObject({
    arcDegrees: degrees,
    staminaPerHit: amount,
    parryTicks: ticks,
    parryCooldownTicks: ticks,
    parryStunTicks: ticks,
    pullBackDegrees: degrees,
    pullBackMetres: positive,
  }),
  stamina: z.strictObject({ max: positive, sprintPerSecond: amount, refillPerSecond: positive, restTicks: ticks }),
  climb: z.strictObject({
    /** Along the face, in any direction. Hanging still costs nothing. */
    metresPerSecond: positive,
    staminaPerSecond: positive,
    /** How long a fighter on foot pushes into a face before taking hold. */
    pushTicks: ticks,
    leap: z.strictObject({ metres: positive, ticks: ticks.min(1), stamina: amount }),
    /** A ledge up to this high is vaulted, for no stamina. */
    vaultMetres: positive,
  }),
  glide: z.strictObject({
    /** The glider's folder in `assets/models/`. */
    model: name.default('glider'),
    metresPerSecond: positive,
    sinkMetresPerSecond: positive,
    staminaPerSecond: positive,
    turnDegreesPerSecond: positive,
    /** The least room below the feet in which the glider opens. */
    minHeightMetres: positive,
  }),
  swim: z.strictObject({
    metresPerSecond: positive,
    staminaPerSecond: positive,
    treadStaminaPerSecond: amount,
    fast: z.strictObject({ metresPerSecond: positive, staminaPerSecond: positive }),
    /** The share of all hit points that drowning takes. It never takes the last. */
    drowningHpShare: amount.max(1),
  }),
  battleTicks: ticks,
  /** Hit points regained a second, out of battle stance. */
  restingHpPerSecond: amount,
  lock: z.strictObject({ softMetres: positive, hardMetres: positive, faceMetres: positive, viewDegrees: degrees }),
  /** How long a press waits for the fighter to be free. */
  bufferTicks: ticks,
  combo: z.array(moveSchema).min(1),
  charged: z.strictObject({ holdTicks: ticks.min(1), move: moveSchema }),
  plunge: z.strictObject({ minHeightMetres: amount, metresPerSecond: positive, move: moveSchema }),
  elementSwitch: z.strictObject({ cooldownTicks: ticks, successionTicks: ticks }),
  skills: z.strictObject({
    cooldownTicks: ticks.min(1),
    /** The cooldown with no enemy within `calmMetres`. */
    calmCooldownTicks: ticks.min(1),
    calmMetres: positive,
    enchantTicks: ticks,
    /** How long holding the button can stretch the wind-up, to aim. */
    aimTicks: ticks,
    curtainRestTicks: ticks,
    /** A fighter has either a skill for each element, or skills of its own. */
    moves: byElement.default({}),
    own: z.array(ownSkillSchema).max(MAX_OWN_SKILLS).default([]),
  }),
  burst: burstSchema.prefault({}),
  unaided: unaidedSchema,
  respawnTicks: ticks.min(1),
});
export type Fighter = z.output<typeof fieldsSchema>;

/** `data/fighters/NAME.json`: a character who can be played. */
export const fighterSchema = fieldsSchema.superRefine((fighter, context) => {
  const complain = (path: PropertyKey[], message: string): void => context.addIssue({ code: 'custom', path, message });
  const { moves, own } = fighter.skills;
  if (Object.keys(moves).length !== (own.length > 0 ? 0 : ELEMENTS.length))
    complain(['skills'], 'Give either "moves" for all five elements, or "own" skills');
  const known = own.length > 0 ? own.map((skill) => skill.name) : ELEMENTS;
  for (const tactic of TACTICS) {
    fighter.unaided[tactic].skills.forEach(({ skill }, index) => {
      if (slotNamed(fighter, skill) >= 0) return;
      complain(['unaided', tactic, 'skills', index, 'skill'], noSuch('skill', skill, known));
    });
  }
});

/** How many skills a fighter chooses between. Each has a slot, counted from 0: the hero's are in the order of the elements. */
export function slotCount({ skills }: Fighter): number {
  return skills.own.length || ELEMENTS.length;
}

export function slotElement({ skills }: Fighter, slot: number): Element {
  return skills.own[slot]?.element ?? ELEMENTS[slot];
}

export function slotMove({ skills }: Fighter, slot: number): Move {
  return skills.own[slot]?.move ?? (skills.moves[ELEMENTS[slot]] as Move);
}

export function slotName({ skills }: Fighter, slot: number): string {
  return skills.own[slot]?.name ?? ELEMENTS[slot];
}

/** The slot of the skill with a name, or -1. */
export function slotNamed(fighter: Fighter, skill: string): number {
  for (let slot = 0; slot < slotCount(fighter); slot++) if (slotName(fighter, slot) === skill) return slot;
  return -1;
}

/** The slot of the skill that plays a move, or -1. */
export function slotOfMove(fighter: Fighter, move: Move | null): number {
  for (let slot = 0; slot < slotCount(fighter); slot++) if (slotMove(fighter, slot) === move) return slot;
  return -1;
}

/** The element of a skill or a burst, and `null` for any other move. */
export function elementOfMove(fighter: Fighter, move: Move | null): Element | null {
  const slot = slotOfMove(fighter, move);
  if (slot >= 0) return slotElement(fighter, slot);
  for (let i = 0; i < ELEMENTS.length; i++) if (fighter.burst.moves[ELEMENTS[i]] === move) return ELEMENTS[i];
  return null;
}
