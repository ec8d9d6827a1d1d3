import { beforeAll, describe, expect, test } from 'vitest';
import { regionAt } from '../../src/content/regions.ts';
import { Button } from '../../src/sim/intent.ts';
import { press, run, runUntil, startGame } from '../support/game.ts';
import { playing } from '../support/puzzling.ts';

const ELSEWHERE = { x: 0, z: 150 };

/** Casts at each prop in turn, from a few steps nearer to the middle of them all. */
function castAtEach(play, element, ids, middle, metres) {
  for (const id of ids) {
    const { x, z } = play.by(id);
    const share = metres / Math.hypot(middle.x - x, middle.z - z);
    play.walk({ x: x + (middle.x - x) * share, z: z + (middle.z - z) * share });
    play.cast(element, { x, z });
  }
}

/** Rides rising air, and glides down on to the chest's slab. */
function soar(play, chest) {
  play.takeOff();
  play.steer(play.hero.position, () => play.hero.position.y > chest.y + 3, { moveX: 0, moveZ: 0 }, 300);
  const landing = play.by(chest, 0, -1.5);
  play.steer(landing, () => play.away(landing) < 0.6, {}, 200);
  press(play.game, Button.jump);
  play.wait(60);
}

function lightGrass(play, ahead) {
  play.cast('fire', ahead);
  play.wait(30);
}

function climbVine(play, chest) {
  play.steer(play.by('vine', 0, -1.5), () => play.hero.position.y > chest.y - 0.1 && play.hero.grounded, {}, 700);
}

function throughDoor(play, chest, wish) {
  play.walk(play.by('start'));
  play.wait(10);
  play.steer(chest, () => play.away(chest) < 1.5, wish, 400);
}

/** Each has where she starts, from its chest; a near miss, which must not do; and its solution. */
const PUZZLES = {
  'three-flames': {
    from: [-6, 0],
    miss: (play) => play.cast('fire', play.by(2)),
    solve: (play) => play.cast('fire', play.by(3)),
  },
  'thorn-door': {
    from: [0, 9],
    miss: (play) => play.cast('wind', play.by(1)),
    solve(play, chest) {
      play.walk(play.by(chest, 0, 10));
      // Rain may put it out, but what has burnt stays burnt.
      for (let tries = 0; tries < 3 && play.prop(1).phase !== 'gone'; tries++) {
        play.cast('fire', play.by(1));
        play.wait(160);
      }
    },
  },
  thermal: {
    from: [7, 0],
    miss: soar,
    solve(play, chest) {
      play.walk(play.by(chest, 8, 0));
      lightGrass(play, play.by(chest, 4, 0));
      play.wait(60);
      play.walk(play.by(chest, 6, 0));
      soar(play, chest);
    },
  },
  'mill-race': {
    from: [0, 5],
    miss: soar,
    solve(play, chest) {
      play.walk(play.by('mill', -2, 0));
      play.cast('wind', play.by('mill'));
      play.walk(play.by('fan'));
      soar(play, chest);
    },
  },
  'stepping-stones': {
    from: [6, 6],
    miss: (play, chest) => play.walk(play.by(1), play.by(3), play.by(2), play.by(4), play.by(chest, 0, 6)),
    solve: (play, chest) =>
      play.walk(play.by(1), play.by(chest, 1, -1.4), play.by(2), play.by(3), play.by(chest, 1, 1.4), play.by(4)),
  },
  wildfire: {
    from: [-17, -9],
    miss(play) {
      lightGrass(play, play.by(5, -5, 0));
      play.wait(500);
    },
    solve(play, chest) {
      const { fire } = play.game.state.props;
      runUntil(play.game, () => fire.flames.length + fire.scorchedCells.length === 0, {}, 6000);
      play.walk(play.by(chest, 0, 2), play.by(chest, 19, -6), play.by(1, 11, 0));
      lightGrass(play, play.by(1));
      play.wait(900);
    },
  },
  'lily-walk': {
    from: [-4, -8],
    miss: (play) => play.cast('fire', play.by('beacon')),
    solve(play) {
      for (let pad = 1; pad <= 6; pad++) {
        play.cast('grass', play.by(pad));
        press(play.game, Button.jump);
        play.walk(play.by(pad));
        play.wait(30);
      }
      play.cast('fire', play.by('beacon'));
      play.wait(60);
    },
    afterwards: [-4, -8],
  },
  ferry: {
    from: [-4, -7],
    miss: (play) => play.cast('fire', play.by('buoy')),
    solve(play) {
      play.steer(play.by('raft'), () => play.away(play.by('raft')) < 2.6);
      press(play.game, Button.jump);
      play.walk(play.by('raft'));
      for (let gust = 0; gust < 5 && play.prop('buoy').phase === 'off'; gust++) {
        play.cast('wind', play.by('buoy'));
        play.wait(150);
      }
    },
    afterwards: [0, 3],
  },
  quench: {
    from: [0, 6],
    miss: (play) => play.cast('wind', play.by(1)),
    solve(play, chest) {
      play.walk(play.by(chest, 0, 3));
      play.cast('water', play.by(1));
      play.cast('water', play.by(4));
      play.walk(play.by(chest, 2, 0), play.by(chest, 0, -3));
      play.cast('water', play.by(2));
      play.cast('water', play.by(3));
      play.wait(30);
    },
  },
  seedbed: {
    from: [0, 6],
    miss: (play) => play.cast('water', play.by(1)),
    solve: (play) => play.cast('grass', play.by(1)),
    approach: [2, 0],
  },
  beanstalk: {
    from: [-1.2, 5.5],
    miss: climbVine,
    solve(play, chest) {
      play.walk(play.by('vine', 0, 2.5));
      play.cast('grass', play.by('vine'));
      play.wait(260);
      climbVine(play, chest);
    },
  },
  'ring-of-fire': {
    from: [0, 4],
    miss: (play) => [1, 2, 3, 4, 5].map((id) => play.cast('fire', play.by(id))),
    solve(play) {
      play.wait(120);
      play.cast('wind', play.by('heart'));
      play.wait(30);
    },
  },
  counterweight: {
    from: [-4, 18],
    miss: (play) => play.walk(play.by('orb', 2, 2), play.by(2), play.by(1), play.by('orb', 2, 0), play.by('orb', 0, 3)),
    solve(play) {
      play.cast('water', play.by('orb'));
      play.wait(180);
      play.walk(play.by(2), play.by('door', 0, 2));
    },
  },
  procession: {
    from: [0, 3],
    miss(play, chest) {
      castAtEach(play, 'fire', [2], chest, 3);
      castAtEach(play, 'wind', [1], chest, 2);
      play.walk(play.by(chest, 2, -2));
      castAtEach(play, 'grass', [3], chest, 2);
      play.wait(360);
      play.walk(play.by(chest, 2, -1));
    },
    solve(play, chest) {
      castAtEach(play, 'wind', [1], chest, 2);
      castAtEach(play, 'fire', [2], chest, 3);
      play.walk(play.by(chest, -2, -2));
      castAtEach(play, 'grass', [3], chest, 2);
    },
  },
  'live-water': {
    from: [3, -6],
    miss: (play) => play.cast('water', play.by(2)),
    solve: (play) => play.cast('lightning', play.by(2)),
    afterwards: [0, -3],
  },
  'powder-trail': {
    from: [0, 8],
    miss(play) {
      play.walk(play.by('boulder', -0.6, 2.4));
      for (let swing = 0; swing < 8; swing++) run(play.game, 30, { pressed: Button.attack, moveZ: -0.3 });
    },
    solve(play) {
      play.walk(play.by(4, -7, 0));
      play.cast('fire', play.by(4));
      play.wait(180);
      play.walk(play.by('boulder', 0, 3));
    },
  },
  'broken-circuit': {
    from: [-6.5, 8],
    miss(play) {
      play.cast('lightning', play.by(1));
      play.walk(play.by(2, -2, 4));
      play.cast('lightning', play.by(2));
      play.wait(120);
    },
    solve(play) {
      play.walk(play.by('font', 0, 4));
      play.cast('water', play.by('font'));
      play.walk(play.by(2, 0, 4));
      play.cast('lightning', play.by(2));
      play.wait(30);
    },
    approach: [2, 0],
  },
  'closing-door': {
    from: [0, 28],
    miss: (play, chest) => throughDoor(play, chest, {}),
    solve: (play, chest) => throughDoor(play, chest, { held: Button.blink }),
  },
  'storm-lift': {
    from: [-1.2, 8],
    miss(play) {
      play.walk(play.by('lift'));
      play.wait(300);
    },
    solve(play, chest) {
      play.walk(play.by(1, 0, 4));
      play.cast('lightning', play.by(1));
      play.walk(play.by('lift', 0, 3));
      play.steer(play.hero.position, () => play.prop('lift').travelledTicks < 10, { moveX: 0, moveZ: 0 });
      play.walk(play.by('lift'));
      play.steer(play.hero.position, () => play.hero.position.y > chest.y - 0.1, { moveX: 0, moveZ: 0 }, 400);
    },
  },
  'three-winds': {
    from: [0, 4],
    miss(play, chest) {
      castAtEach(play, 'wind', [1, 2], chest, 3.5);
      play.wait(400);
      castAtEach(play, 'wind', [3], chest, 3.5);
      play.wait(600);
    },
    solve: (play, chest) => castAtEach(play, 'wind', [1, 2, 3], chest, 3.5),
  },
};

/** Camps whose ground is the weapon: what to cast, from where, and at what. */
const AMBUSHES = {
  'hay-camp': { element: 'fire', from: [17, -2], at: [8, -1], ticks: 600 },
  wallow: { element: 'lightning', from: [12, 4], at: [10, -4], ticks: 30 },
  'powder-camp': { element: 'fire', from: [0, 16], at: [0, 5.8], ticks: 120 },
};

let game = null;
const chestOf = (name, from = game) => from.state.fixtures.find(({ rules }) => rules.id === `${name}-chest`);
const isOpen = (name) => game.state.progress.openedChests.includes(`island/${name}-chest`);

/** Walks at the chest for a while, if she can, and presses the interact button. */
function tryChest(play, chest) {
  play.steer(chest, () => play.away(chest) < 1.5, {}, 300);
  play.wait(10);
  press(game, Button.interact);
}

/** Those that rain could get in the way of, or do for her. */
const FIERY = ['three-flames', 'thorn-door', 'thermal', 'quench', 'ring-of-fire'];

describe.each([
  ['rain', FIERY],
  ['clear', Object.keys(PUZZLES)],
])('when it is %s', (kind, names) => {
  beforeAll(async () => {
    game = await startGame({ level: 'island' });
    game.run({ type: 'invulnerable', on: true });
  });

  test.each(names)('%s yields to its solution, and not to a near miss', (name) => {
    const puzzle = PUZZLES[name];
    const play = playing(game, `${name}-`);
    const chest = chestOf(name).position;
    const isWithinReach = () => game.state.fixtures[game.state.promptIndex] === chestOf(name);
    const isSealed = () => game.state.props.sealed.includes(`${name}-chest`);
    play.arrive(ELSEWHERE);
    game.run({ type: 'weather', kind });
    play.arrive(play.by(chest, ...puzzle.from));
    // Time for the rain to wet everything, or to pass parched grass by.
    if (kind === 'rain') play.wait(480);
    puzzle.miss(play, chest);
    expect(chestOf(name).rules.when ? !isSealed() : isWithinReach()).toBe(false);

    puzzle.solve(play, chest);
    expect(isSealed()).toBe(false);
    if (puzzle.afterwards) play.arrive(play.by(chest, ...puzzle.afterwards));
    if (puzzle.approach) play.walk(play.by(chest, ...puzzle.approach));
    tryChest(play, chest);
    expect(isOpen(name)).toBe(true);
  });
});

test('what is solved stays solved in a game begun from that progress', async () => {
  const next = await startGame({ level: 'island', progress: game.state.progress });
  const { signals, sealed, all } = next.state.props;
  const phases = (name) => all.filter(({ rules }) => rules.id.startsWith(name)).map(({ phase }) => phase);
  run(next, 2);
  expect(signals.filter(({ rules, on }) => rules.puzzle && !on)).toEqual([]);
  expect(Object.keys(PUZZLES).filter((name) => sealed.includes(`${name}-chest`))).toEqual([]);
  expect(phases('quench')).toEqual(['off', 'off', 'off', 'off']);
  expect(phases('thorn-door')).toEqual(['gone', 'off', 'off']);
  expect(phases('counterweight-door')).toEqual(['on']);
});

test.each(Object.entries(AMBUSHES))(
  'one skill from afar hurts most of %s, whose chest waits for the last',
  async (name, plan) => {
    game = await startGame({ level: 'island' });
    game.run({ type: 'invulnerable', on: true });
    const play = playing(game);
    const index = game.state.camps.findIndex(({ rules }) => rules.id === name);
    const [x, z] = game.state.camps[index].rules.at;
    play.choose(plan.element);
    play.arrive(play.by({ x, z }, ...plan.from));
    const guards = game.state.monsters.filter(({ campIndex }) => campIndex === index);
    const hurt = new Set();
    game.events.on('damaged', ({ target }) => guards.some(({ id }) => id === target) && hurt.add(target));
    play.cast(plan.element, play.by({ x, z }, ...plan.at));
    play.wait(plan.ticks);
    expect(hurt.size).toBeGreaterThan(guards.length / 2);

    expect(game.state.props.sealed).toContain(`${name}-chest`);
    for (const { id, health } of guards) if (health.life === 'alive') game.run({ type: 'hit', id, damage: 1e6 });
    play.wait(5);
    expect(game.state.props.sealed).not.toContain(`${name}-chest`);
  },
);

test('every wild region has two or more of them', () => {
  const regions = [...Object.keys(PUZZLES), ...Object.keys(AMBUSHES)].map(
    (name) => regionAt(game.level.landscape, ...chestOf(name).rules.at).id,
  );
  for (const wild of ['meadow', 'lake', 'forest', 'desert', 'peaks'])
    expect(regions.filter((region) => region === wild).length, wild).toBeGreaterThanOrEqual(2);
});
