import { z } from 'zod';
import { bodySchema } from './body.ts';
import { ELEMENTS } from './elements.ts';
import { amount, degrees, name, positive, range, ticks } from './fields.ts';
import { moveSchema } from './moves.ts';

/** `data/fighters/NAME.json`: a character who can be played. */
export const fighterSchema = bodySchema.extend({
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
    moves: z.record(z.enum(ELEMENTS), moveSchema),
  }),
  respawnTicks: ticks.min(1),
});
export type Fighter = z.output<typeof fighterSchema>;
