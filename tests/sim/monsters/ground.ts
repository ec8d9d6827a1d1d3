import { speciesSchema } from '../../../src/content/species.ts';
import { run, runUntil, spawn, startArena } from '../../support/game.ts';

/** The arena, with a log of its events, and a hero whose blows are never critical and who does not mend. */
export async function openGround({ seed = 1, safe = false } = {}) {
  const { game, hero } = await startArena(seed);
  Object.assign(hero.stats.base, { criticalRate: 0, hpRegeneration: 0 });
  Object.assign(hero.stats.values, { criticalRate: 0, hpRegeneration: 0 });
  if (safe) game.run({ type: 'invulnerable', on: true });
  const log = [];
  game.events.onAny((event) => log.push(event));
  const events = (type, id = undefined) =>
    log.filter((event) => event.type === type && (id === undefined || (event.target ?? event.actor) === id));
  const hit = ({ id }, more = {}) => game.run({ type: 'hit', id, ...more });

  return {
    game,
    hero,
    events,
    hit,
    spawn: (kind, x, z, more = {}) => spawn(game, kind, x, z, more),
    /** Spawns a monster that is already after the hero. */
    provoked(kind, x, z, more = {}) {
      const monster = spawn(game, kind, x, z, more);
      hit(monster);
      return monster;
    },
    step: (ticks, wish = {}) => run(game, ticks, wish),
    until: (isDone, wish = {}, limit = 3600) => runUntil(game, isDone, wish, limit),
    wounds: ({ id }) => events('damaged', id).map(({ amount }) => amount),
    clips: ({ id }) => events('moveStarted', id).map(({ move }) => move.clip),
    /** Adds a species that stands still and makes one move, once. */
    addTurret(move, more = {}) {
      const attack = { rangeMetres: [0, 30], cooldownTicks: 0, moves: [{ ...FRAMES, ...move }] };
      game.content.species.set('turret', speciesSchema.parse({ ...TURRET, attacks: [attack], ...more }));
    },
  };
}

export const FRAMES = { clip: 'attack1', windUpTicks: 30, activeTicks: 20, recoveryTicks: 9000 };
const TURRET = {
  model: 'cactus',
  element: 'fire',
  radiusMetres: 0.5,
  heightMetres: 1.8,
  stats: { maxHp: 1000, damage: 11 },
  flinchTicks: 20,
  temper: 'retaliating',
  speeds: { patrol: 0, chase: 0 },
  turnDegreesPerSecond: 720,
  poise: 1000,
  view: { rangeMetres: 30, arcDegrees: 360, hearingMetres: 30 },
  chaseMetres: 40,
  leashMetres: 40,
  patrolMetres: 0,
  idleTicks: [60, 60],
  restTicks: [0, 0],
};
