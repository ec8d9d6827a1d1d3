import type { Station } from '../../src/content/trades/index.ts';
import { toTicks } from '../../src/core/time.ts';
import { flatDistance, type Vec3 } from '../../src/core/vector.ts';
import { Button, createIntent } from '../../src/sim/intent.ts';
import { heroOf } from '../../src/sim/state.ts';
import { personNamed } from '../../src/sim/village/people.ts';
import type { OrderType } from './orders.ts';
import type { RandomPlayer } from './player.ts';

// Random buttons alone would never leave the first field. Each of these puts the hero where something can happen.
type Outing = (player: RandomPlayer) => void;

const TRADES: Record<Station, OrderType[]> = {
  shop: ['buy', 'sell', 'sellGear', 'buyBack'],
  bench: ['synthesise', 'cook'],
  smithy: ['forge', 'enhance'],
};
const TRADES_AT_A_STATION = 16;
const SLAIN_WITHIN_METRES = 120;
const SKY_METRES = 40;
const LONGEST_REST_TICKS = toTicks(10);

function goTo(player: RandomPlayer, place: Vec3 | undefined, withinMetres = 0): void {
  const off = (): number => player.dice.between(-withinMetres, withinMetres);
  if (place) player.ask({ type: 'teleport', x: place.x + off(), z: place.z + off() });
}

function use(player: RandomPlayer, place: Vec3 | undefined): void {
  goTo(player, place, 1);
  const still = createIntent();
  for (let tick = 1; tick <= 30; tick++) player.step(tick % 10 === 0 ? { ...still, pressed: Button.interact } : still);
}

/** Small polygons crowd round obstacles, so this visits the awkward places. */
const wander: Outing = (player) =>
  goTo(player, player.dice.pick(player.game.surface.regions.filter(({ barriers }) => barriers === 0)).centroid);

const fight: Outing = (player) => {
  wander(player);
  for (let i = 0; i < 3; i++) player.order('spawn');
  player.order('energy');
};

const raid: Outing = (player) => {
  const [x, z] = player.dice.maybe(player.game.level.camps)?.at ?? player.game.level.start.at;
  goTo(player, { x, y: 0, z }, 4);
};

const useFixture: Outing = (player) => {
  const { dice, game } = player;
  // By kind first, or it would nearly always be a herb.
  const kind = dice.maybe(new Set(game.state.fixtures.map(({ rules }) => rules.kind)));
  use(player, dice.maybe(game.state.fixtures.filter(({ rules }) => rules.kind === kind))?.position);
};

const useProp: Outing = (player) => use(player, player.dice.maybe(player.game.state.props.all)?.position);

const talk: Outing = (player) => {
  const { village, characters } = player.game.state;
  use(player, player.dice.pick([...village.people, ...characters]).position);
};

const followQuest: Outing = (player) => use(player, player.game.state.quests.goal?.position);

const rest: Outing = (player) => {
  const { game } = player;
  const [x, z] = game.level.start.at;
  goTo(player, { x, y: 0, z });
  slay(player);
  const still = createIntent();
  for (let tick = 0; tick < LONGEST_REST_TICKS && heroOf(game.state).battleTicksLeft > 0; tick++) player.step(still);
  player.order('warp');
};

const trade: Outing = (player) => {
  const { game, dice } = player;
  rest(player);
  for (const [station, types] of Object.entries(TRADES)) {
    const keeper = personNamed(game.state, game.content.trades.keepers[station as Station]);
    if (!keeper) return;
    goTo(player, keeper.position, 1);
    for (const { id, gear } of game.content.items.list.values())
      if (!gear && dice.chance(0.3)) player.ask({ type: 'give', item: id, count: 6 });
    player.ask({ type: 'grant', reward: { coins: 5000, experience: 0, items: {} } });
    for (let i = 0; i < TRADES_AT_A_STATION; i++) player.order(dice.pick(types));
  }
};

const slay: Outing = (player) => {
  const { state } = player.game;
  for (const { id, position } of [...state.monsters])
    if (flatDistance(position, heroOf(state).position) < SLAIN_WITHIN_METRES)
      player.ask({ type: 'hit', id, damage: 1e6 });
};

const drop: Outing = (player) => {
  wander(player);
  const hero = heroOf(player.game.state);
  if (!player.game.level.landscape.interior && !player.game.state.activity) hero.position.y += SKY_METRES;
};

const swim: Outing = (player) => goTo(player, { x: player.game.level.landscape.sizeMetres / 2 - 2, y: 0, z: 0 });

/** Takes a run a stage further. */
const delve: Outing = (player) => {
  const { stage, stair } = player.game.state.descent;
  if (stage === 'threshold') {
    for (const type of ['dismissSummary', 'buyUpgrade', 'resumeRun', 'beginRun'] as const) player.order(type);
  } else if (stage === 'board') {
    player.order(player.dice.pick(['redrawBoons', 'redrawBoons', 'redrawBoons', 'suspendRun', 'leaveRun'] as const));
  } else {
    slay(player);
    use(player, stair.position);
  }
};

const ANYWHERE = [fight, fight, fight, raid, useFixture, useFixture, useProp, slay];
const OUTDOORS = [...ANYWHERE, talk, talk, followQuest, followQuest, trade, drop, swim];

/** Sets the hero to something that this level allows. */
export function setOut(player: RandomPlayer): void {
  const { dice, game } = player;
  if (game.state.descent.stage !== 'outside' && dice.chance(0.7)) delve(player);
  else if (game.state.activity !== 'board') dice.pick(game.level.landscape.interior ? ANYWHERE : OUTDOORS)(player);
}
