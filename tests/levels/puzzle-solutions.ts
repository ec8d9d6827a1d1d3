import { Button } from '../../src/sim/intent.ts';
import { press, run, runUntil } from '../support/game.ts';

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
export const PUZZLES = {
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
export const AMBUSHES = {
  'hay-camp': { element: 'fire', from: [17, -2], at: [8, -1], ticks: 600 },
  wallow: { element: 'lightning', from: [12, 4], at: [10, -4], ticks: 30 },
  'powder-camp': { element: 'fire', from: [0, 16], at: [0, 5.8], ticks: 120 },
};
