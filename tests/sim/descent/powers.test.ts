import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/core/random.ts';
import { addModifiers } from '../../../src/sim/combat/stats.ts';
import { drawBoons, duosOpenedBy } from '../../../src/sim/descent/powers.ts';
import { Button } from '../../../src/sim/intent.ts';
import { awaitBlow, cast, mash } from '../../support/fighting.ts';
import { during, press, run, runUntil, spawn } from '../../support/game.ts';
import { enter, game, hero, living, saved, slay, standAt } from './support.ts';

const { boons, curses } = game.content.descent;
const NOBODY_LEFT = { fallen: [0, 1, 2, 3, 4, 5] };
/** In the clear lane, facing +z. */
const LANE = { x: -17.5, z: -5 };

/** She holds some powers on an empty floor, at half health, with a foe 2 m ahead. */
function face(held, kind = 'dummy') {
  enter({ ...held, pure: true, floor: NOBODY_LEFT, fighters: { hero: { hpShare: 0.5, energy: 0 } } });
  standAt(LANE, 0);
  return spawn(game, kind, LANE.x, LANE.z + 2);
}

const touch = ({ id }, ...elements) => {
  for (const element of elements) game.run({ type: 'hit', id, element, damage: 1 });
};

const DEEDS = {
  combo: () => mash(game, 96),
  jab: () => mash(game, 6),
  blink: () => press(game, Button.blink, { moveZ: 1 }),
  charge() {
    press(game, Button.attack);
    run(game, 70, { held: Button.attack });
  },
  plunge() {
    press(game, Button.jump);
    run(game, 16);
    press(game, Button.attack);
  },
  kill: () => slay([spawn(game, 'mushroom', LANE.x + 1, LANE.z + 3)]),
  critical() {
    addModifiers(game.site, hero(), 'test', [{ stat: 'criticalRate', operation: 'override', value: 1 }]);
    mash(game, 6);
  },
  suffer: () => runUntil(game, () => hero().state === 'hit'),
  block(foe) {
    awaitBlow(game, foe, 16);
    press(game, Button.guard);
    run(game, 24, { held: Button.guard });
  },
  parry(foe) {
    awaitBlow(game, foe, 3);
    press(game, Button.guard);
    run(game, 10, { held: Button.guard });
  },
  dodge(foe) {
    awaitBlow(game, foe, 3);
    press(game, Button.blink, { moveX: 1 });
  },
  change: () => run(game, 1, { element: 'fire' }),
  skill: () => cast(game, 'water'),
  react:
    (...elements) =>
    (foe) =>
      touch(foe, ...elements),
  bloomInBattle(foe) {
    touch(foe, 'water', 'grass');
    mash(game, 6);
    run(game, 50);
  },
  atDeathsDoor() {
    hero().health.hp = 300;
    mash(game, 6);
  },
  breakWall(foe) {
    const [{ position }] = game.state.props.all;
    game.site.navigator.place(
      foe,
      game.surface.locate(game.surface.createSpot(), { ...position, z: position.z + 2.5 }, 2),
    );
    standAt({ x: position.x, z: position.z - 2.6 }, 0);
    mash(game, 96);
  },
};

/** What a deed, and the second after it, do to the foe: damage by element, and which powers acted. */
function outcome(held, deed, kind) {
  const foe = face(held, kind);
  const events = during(game, ['damaged', 'powerActed'], () => {
    deed(foe);
    run(game, 60);
  });
  const blows = events.filter(({ type, target }) => type === 'damaged' && target === foe.id);
  const dealt = (element) => blows.reduce((sum, blow) => sum + (blow.element === element ? blow.amount : 0), 0);
  return { dealt, acted: events.filter(({ type }) => type === 'powerActed').map(({ id }) => id) };
}

const HARMFUL = [
  ['cinderStep', DEEDS.blink, 'fire'],
  ['pyre', DEEDS.kill, 'fire'],
  ['starfall', DEEDS.charge, 'fire'],
  ['undertow', DEEDS.combo, 'water'],
  ['raincloud', DEEDS.jab, 'water'],
  ['breakwater', DEEDS.block, 'water', 'mushroom'],
  ['thunderAnswer', DEEDS.parry, 'lightning', 'mushroom'],
  ['staticEdge', DEEDS.critical, 'lightning'],
  ['stormCrown', DEEDS.jab, 'lightning'],
  ['briarfall', DEEDS.plunge, 'grass'],
  ['thornmail', DEEDS.suffer, 'grass', 'mushroom'],
  ['seekingSeeds', DEEDS.bloomInBattle, 'grass'],
  ['sower', DEEDS.combo, 'grass'],
  ['galeEdge', DEEDS.combo, 'wind'],
  ['eyeOfTheStorm', DEEDS.charge, 'wind'],
  ['prism', DEEDS.change, 'fire'],
  ['echo', DEEDS.skill, 'water'],
  ['wrecker', DEEDS.breakWall, null],
  ['cornered', DEEDS.atDeathsDoor, 'lightning'],
  ['boilingPoint', DEEDS.react('fire', 'water'), 'water'],
  ['monsoon', DEEDS.react('water', 'lightning'), 'lightning'],
  ['overgrowth', DEEDS.react('water', 'grass'), 'grass'],
  ['firewhirl', DEEDS.react('water', 'wind'), 'fire'],
];

test.each(HARMFUL)('%s adds its own damage to the deed that sets it off', (id, deed, element, kind) => {
  const plain = outcome({}, deed, kind);
  const blessed = outcome({ boons: [id] }, deed, kind);
  expect(blessed.acted).toContain(id);
  expect(blessed.dealt(element)).toBeGreaterThan(plain.dealt(element));
});

const stat = (name) => () => hero().stats.values[name];
const nothing = () => {};
const HELPFUL = [
  ['whetstone', nothing, stat('damage')],
  ['ironbark', nothing, stat('maxHp')],
  ['quicksilver', nothing, stat('attackSpeed')],
  ['keenEye', nothing, stat('criticalRate')],
  ['springwell', DEEDS.react('fire', 'water'), () => hero().health.hp],
  ['tailwind', DEEDS.kill, () => Math.min(hero().blinkCharges.count - 2, hero().stats.values.attackSpeed - 1)],
  ['quickdraw', DEEDS.blink, () => hero().enchantTicksLeft],
  ['stillMoment', DEEDS.dodge, stat('criticalRate'), 'mushroom'],
  [
    'flow',
    (foe) => {
      cast(game, 'water');
      touch(foe, 'fire');
    },
    () => -hero().skillCooldowns.water.ticksLeft,
  ],
  [
    'encore',
    () => {
      game.run({ type: 'energy', amount: 100 });
      press(game, Button.burst);
    },
    () => hero().energy,
  ],
  ['feast', () => standAt(game.state.descent.foods[0].position), stat('damage')],
];

test.each(HELPFUL)('%s leaves her better off than the same deed without it', (id, deed, measure, kind) => {
  outcome({}, deed, kind);
  const plain = measure();
  outcome({ boons: [id] }, deed, kind);
  expect(measure()).toBeGreaterThan(plain);
});

test('lastEmber turns one fatal blow, and is then gone', () => {
  face({ boons: ['lastEmber'] }, 'mushroom');
  hero().health.hp = 1;
  runUntil(game, () => hero().health.hp !== 1);
  expect(hero().health).toMatchObject({ life: 'alive', hp: 501 });
  expect(saved().run.boons).toEqual([]);
  hero().health.hp = 1;
  spawn(game, 'mushroom', LANE.x, LANE.z + 3);
  runUntil(game, () => saved().run === null);
});

test('every boon is proved above, and at most five only change stats', () => {
  const proved = [...HARMFUL, ...HELPFUL, ['lastEmber']].map(([id]) => id);
  expect(proved.sort()).toEqual([...boons.keys()].sort());
  const plain = [...boons.values()].filter(({ rules }) => rules.length === 0);
  expect(plain.length).toBeLessThanOrEqual(5);
  expect(boons.size - plain.length).toBeGreaterThanOrEqual(20);
});

test('boons feed one another: a shower and a bolt make Electro-Charged, which calls the monsoon', () => {
  const { acted } = outcome({ boons: ['raincloud', 'stormCrown', 'monsoon'] }, DEEDS.jab);
  expect(acted).toEqual(['raincloud', 'stormCrown', 'monsoon']);
});

test('a duo is offered only to one who holds both its halves, and nothing held is offered', () => {
  const all = (held) => drawBoons(game.content.descent, createRandom(1), held, 99);
  expect(all(['raincloud'])).not.toContain('monsoon');
  expect(all(['raincloud'])).not.toContain('raincloud');
  expect(all(['raincloud', 'stormCrown'])).toContain('monsoon');
  expect(duosOpenedBy(game.content.descent, ['raincloud'], 'stormCrown')).toEqual(['monsoon']);
});

describe('curses', () => {
  const hp = () => hero().health.hp;
  const foeStat = (name) => () => -living()[0].stats.values[name];
  const BANEFUL = [
    ['frailty', nothing, stat('maxHp')],
    ['frenzy', nothing, foeStat('moveSpeed')],
    ['stoneskin', nothing, foeStat('maxHp')],
    ['famine', () => standAt(game.state.descent.foods[0].position), hp],
    ['spite', () => slay([spawn(game, 'mushroom', LANE.x + 1, LANE.z)]), hp],
    ['hunted', DEEDS.jab, hp],
  ];

  test.each(BANEFUL)('%s leaves her worse off', (id, deed, measure) => {
    const [plain, cursed] = [[], [id]].map((held) => {
      outcome({ curses: held }, deed);
      run(game, 5);
      return measure();
    });
    expect(cursed).toBeLessThan(plain);
  });

  test('are all proved above, and each pays in embers', () => {
    expect(BANEFUL.map(([id]) => id)).toEqual([...curses.keys()]);
    for (const { perks } of curses.values()) expect(perks.emberShare).toBeGreaterThan(0);
  });
});
