import { z } from 'zod';
import { amount, colour, name, positive, ticks } from './fields.ts';
import { modifierSchema } from './stats.ts';
import { noSuch } from './unknown.ts';

const share = z.number().min(0).max(1);
const words = z.string().min(1).max(40);
/** Names among the species' `attacks`. Of those that are ready and in range, the one that has waited longest is used. */
const repertoire = z.array(name).min(1);

/** A shell of an element, which only reactions wear down. Breaking it staggers the boss. */
const wardSchema = z.strictObject({
  /** Each new ward takes the next of these, and the boss's blows take it too. Wind leaves no aura to react with. */
  elements: z.array(z.enum(['water', 'fire', 'grass', 'lightning'])).min(1),
  /** How many reactions break it. */
  strength: z.int().min(1).max(9),
  /** How long the boss fights without one before it raises the next. */
  renewTicks: ticks,
});

/** The boss takes to the air, where nothing hurts it, until a fighter rides a current up and plunges onto it. */
const flightSchema = z.strictObject({
  heightMetres: positive.min(4).max(20),
  attacks: repertoire,
  /** How long it fights on the ground before it flies again. A phase with a flight opens with one, in place of a ward. */
  renewTicks: ticks,
  /** The share of its hit points that the fall costs it. */
  fallHpShare: share.default(0),
});
export type FlightRules = z.output<typeof flightSchema>;

const phaseSchema = z.strictObject({
  /** It begins when hit points are down to this share. */
  fromHpShare: share,
  attacks: repertoire,
  modifiers: z.array(modifierSchema).default([]),
  /** Scales the pause between attacks. */
  restScale: positive.default(1),
  /** Replaces the species' tint. */
  tint: colour.optional(),
  ward: wardSchema.optional(),
  flight: flightSchema.optional(),
});
export type BossPhase = z.output<typeof phaseSchema>;

/** What makes a species a boss. */
export const bossSchema = z.strictObject({
  name: words,
  title: words,
  /** From its home. The fight ends if the hero leaves this circle. */
  arenaMetres: positive.min(8).max(55),
  /** It wakes when the hero is `wakeMetres` from its home, or strikes it. */
  entrance: z.strictObject({ wakeMetres: positive, ticks: ticks.min(1) }),
  /** How long it roars for a new phase or ward. */
  roarTicks: ticks.min(1).default(100),
  /** It walks no nearer to its target than this, from its middle to the target's side. */
  standOffMetres: positive,
  /** Each cause fills a share of the meter. Full, it fells the boss for `ticks`, during which wounds are scaled. */
  stagger: z.strictObject({
    parry: share,
    weakPoint: share.default(0),
    reaction: share,
    fadePerSecond: amount.default(0),
    ticks: ticks.min(1),
    damageScale: positive.default(1),
  }),
  phases: z
    .array(phaseSchema)
    .min(1)
    .max(8)
    .refine(
      (phases) =>
        phases.every(({ fromHpShare }, index) =>
          index === 0 ? fromHpShare === 1 : fromHpShare > 0 && fromHpShare < phases[index - 1].fromHpShare,
        ),
      'The first phase starts from a share of 1, and each later one from a smaller share above 0',
    ),
});
export type BossRules = z.output<typeof bossSchema>;

interface Candidate {
  boss?: BossRules;
  attacks: readonly { name?: string }[];
}

/** Checks a species' `boss` block against the rest of the species. */
export function checkBoss({ boss, attacks }: Candidate, context: z.RefinementCtx): void {
  if (!boss) return;
  const known = attacks.flatMap((attack) => attack.name ?? []);
  const report = (message: string, ...path: (string | number)[]): void =>
    context.addIssue({ code: 'custom', message, path: ['boss', ...path] });
  const checkNames = (names: readonly string[], ...path: (string | number)[]): void => {
    for (const [index, each] of names.entries()) {
      if (!known.includes(each)) report(noSuch('attack named', each, known), ...path, index);
    }
  };
  for (const [index, phase] of boss.phases.entries()) {
    checkNames(phase.attacks, 'phases', index, 'attacks');
    checkNames(phase.flight?.attacks ?? [], 'phases', index, 'flight', 'attacks');
  }
  if (boss.entrance.wakeMetres >= boss.arenaMetres)
    report('A boss must wake within its arena: make this less than arenaMetres', 'entrance', 'wakeMetres');
}

/** The clips that a boss's model needs beyond a monster's. */
export function bossClips({ phases }: BossRules): string[] {
  const flies = phases.some((phase) => phase.flight);
  return ['dormant', 'entrance', 'roar', 'toppled', ...(flies ? ['rise', 'fly', 'fall'] : [])];
}
