import { expect, test } from 'vitest';
import { ELEMENTS } from '../../src/content/elements.ts';
import { heightAt } from '../../src/content/heightfield.ts';
import { outlineContains } from '../../src/core/polygon.ts';
import { createRandom, nextRandom } from '../../src/core/random.ts';
import { isTraversing } from '../../src/sim/character/states.ts';
import { Button, createIntent } from '../../src/sim/intent.ts';
import { heroOf } from '../../src/sim/state.ts';
import { listen, run, startGame } from '../support/game.ts';

/** No state but standing, moving, guarding and hanging on a face may last longer than this. */
const LONGEST_TICKS = {
  jump: 60,
  fall: 600,
  attack: 120,
  charge: 60,
  plunge: 250,
  skill: 180,
  burst: 240,
  blink: 20,
  hit: 30,
  stunned: 90,
  dead: 180,
  glide: 2200,
  swim: 7700,
};
const SEEDS = (process.env.ENDURANCE_SEEDS ?? '1').split(',').map(Number);

/** Holds each direction and set of buttons for a random while, as hands do. */
function randomPlayer(random) {
  const intent = createIntent();
  const chance = (share) => nextRandom(random) < share;
  return () => {
    if (chance(1 / 45)) {
      const [yaw, push] = [nextRandom(random) * 6.283, chance(0.15) ? 0 : chance(0.7) ? 1 : nextRandom(random)];
      Object.assign(intent, {
        moveX: Math.sin(yaw) * push,
        moveZ: Math.cos(yaw) * push,
        viewYaw: yaw,
        pullBackGuards: chance(0.5),
      });
    }
    intent.pressed = 0;
    for (let button = 1; button <= Button.tactics; button *= 2) {
      if (intent.held & button) intent.held ^= chance(0.08) ? button : 0;
      else if (chance(button === Button.attack ? 0.03 : button > Button.burst ? 0.001 : 0.008))
        intent.pressed |= button;
    }
    intent.held |= intent.pressed;
    intent.element = chance(0.01) ? ELEMENTS[Math.floor(nextRandom(random) * 5)] : null;
    return intent;
  };
}

function faultOfFighter(game, hero) {
  const { x, y, z } = hero.position;
  // A fallen fighter lies until the battle is over.
  const mayLie = hero.state === 'dead' && game.state.characters.some(({ state }) => state !== 'dead');
  if (!mayLie && hero.stateTicks > (LONGEST_TICKS[hero.state] ?? Infinity))
    return `the hero is stuck in ${hero.state} at ${[x, y, z]}`;
  if (!(y > heightAt(game.level.heightfield, x, z) - 0.1)) return `the hero is under the ground at ${[x, y, z]}`;
  if ((hero.action.move !== null) !== ['attack', 'skill', 'burst'].includes(hero.state))
    return `the move does not suit ${hero.state}`;
  const { feat, featTicks, featTotalTicks } = hero.traversal;
  if (feat !== 'none' && (hero.state !== (feat === 'drown' ? 'swim' : 'climb') || featTicks > featTotalTicks))
    return `the ${feat} does not suit ${hero.state}`;
  if (isTraversing(hero.state) && (hero.grounded || hero.battleTicksLeft > 0))
    return `the hero is on foot or armed in ${hero.state}`;
  if (game.terrain.sweep({ x, y: y + 0.3, z }, { x, y: y + 1.5, z }, 0) < 1 && isTraversing(hero.state))
    return `the hero is in a solid in ${hero.state} at ${[x, y, z]}`;
  return null;
}

function faultOf(game) {
  const { characters, monsters, curtain } = game.state;
  for (const fighter of characters) {
    const fault = faultOfFighter(game, fighter);
    if (fault) return `${fault} (${fighter.kind})`;
  }
  const { state: played } = heroOf(game.state);
  if (curtain !== 'open' && played !== (curtain === 'black' ? 'burst' : 'skill'))
    return `the curtain is wrong for ${played}`;
  for (const { id, position, route, state, stateTicks } of monsters) {
    const where = `monster ${id} at ${[position.x, position.y, position.z]}`;
    if (!outlineContains(game.surface.regions[route.region].corners, position.x, position.z))
      return `${where} is off the navmesh`;
    if (!(position.y > heightAt(game.level.heightfield, position.x, position.z) - 0.01))
      return `${where} is under the ground`;
    if (stateTicks > 1500 && state !== 'idle' && state !== 'chase') return `${where} is stranded in ${state}`;
    const waist = { ...position, y: position.y + 0.9 };
    if (game.state.tick % 30 === 0 && game.terrain.sweep(waist, { ...waist, y: waist.y + 0.01 }, 0) < 1)
      return `${where} is in a solid`;
  }
  return null;
}

test.each(['arena', 'island'].flatMap((level) => SEEDS.map((seed) => [level, seed])))(
  'ten minutes of random input in %s, seed %d, break nothing',
  async (level, seed) => {
    const game = await startGame({ level, seed });
    const species = [...game.content.species].filter(([, { boss, temper }]) => !boss && temper !== 'inert');
    const random = createRandom(seed, 'player');
    const play = randomPlayer(random);
    const seen = new Set();
    const deaths = listen(game, 'died');
    const regions = game.surface.regions.filter(({ barriers }) => barriers === 0);
    const somewhere = (among) => among[Math.floor(nextRandom(random) * among.length)].centroid;
    const last = { ...heroOf(game.state).position };
    game.events.on('teleported', ({ cause, actor }) => {
      if (actor !== game.state.heroId) return;
      // Only water or the edge may call for a rescue: one from dry land would hide a fall through the ground.
      const atEdge = Math.max(Math.abs(last.x), Math.abs(last.z)) > game.level.landscape.sizeMetres / 2 - 1;
      if (cause === 'rescue' && !atEdge) expect(last.y).toBeLessThan(game.level.landscape.waterLevelMetres + 0.5);
    });

    let lastStop = null;
    for (let tick = 0; tick < 36_000; tick++) {
      const hero = heroOf(game.state);
      if (tick === 12_000)
        for (const kind of ['ranger', 'mage'])
          if (!game.state.progress.party.recruited.includes(kind)) game.run({ type: 'recruit', kind });
      // Small polygons crowd round obstacles, so this visits the awkward places.
      if (tick % 1500 === 0) {
        const { x, z } = somewhere(regions);
        lastStop = { x, z };
        game.run({ type: 'teleport', x, z });
        const near = regions.filter(({ centroid }) => Math.hypot(centroid.x - x, centroid.z - z) < 12);
        for (let i = 0; i < 3; i++) {
          const [kind] = species[Math.floor(nextRandom(random) * species.length)];
          const home = somewhere(near);
          game.run({ type: 'hit', id: game.run({ type: 'spawn', kind, x: home.x, z: home.z }), damage: 1 });
        }
      }
      // Between fights: high in the air, and then in the sea.
      if (tick % 4500 === 1000) {
        game.run({ type: 'teleport', ...lastStop });
        hero.position.y += 40;
      }
      if (tick % 9000 === 4000) game.run({ type: 'teleport', x: game.level.landscape.sizeMetres / 2 - 2, z: 0 });
      if (game.state.paused) game.run({ type: 'stopReading' });
      Object.assign(last, hero.position);
      game.step(play());
      seen.add(hero.state);
      const fault = faultOf(game);
      if (fault) expect.fail(`At tick ${tick} ${fault}`);
    }
    expect(seen.size).toBeGreaterThanOrEqual(16);
    expect([...seen].filter(isTraversing)).toHaveLength(3);
    expect(deaths.length).toBeGreaterThan(3);

    game.run({ type: 'invulnerable', on: true });
    game.run({ type: 'teleport', x: game.level.start.at[0], z: game.level.start.at[1] });
    run(game, 600);
    const hero = heroOf(game.state);
    expect([hero.state, hero.grounded, hero.comboStep, hero.blinkCharges.count, hero.stamina]).toEqual([
      'idle',
      true,
      0,
      hero.rules.blink.max,
      hero.rules.stamina.max,
    ]);
  },
);
