import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLevel } from '../../../src/content/check/level.ts';
import { levelSchema } from '../../../src/content/level.ts';
import { problemsOf } from '../../../src/content/problems.ts';
import { keyOf, valueAt } from '../../../src/debug/editor/document/json.ts';
import { suggester } from '../../../src/debug/editor/model/choices.ts';
import { add, duplicate, remove, removePoint, rename, turn } from '../../../src/debug/editor/model/edits.ts';
import { fieldsOf, withKind } from '../../../src/debug/editor/model/fields.ts';
import { LISTS, NOUNS } from '../../../src/debug/editor/model/lists.ts';
import { paletteOf, place } from '../../../src/debug/editor/model/palette.ts';
import { locate } from '../../../src/debug/editor/model/problems.ts';
import { referencesOf } from '../../../src/debug/editor/model/references.ts';
import { blankOf, LEVEL_SCHEMA, schemaAt, withField } from '../../../src/debug/editor/model/schema.ts';
import { newLevelText, TEMPLATES } from '../../../src/debug/editor/model/templates.ts';
import { switchesOf, thingAt, thingsIn, thingsOf } from '../../../src/debug/editor/model/things.ts';
import { connect } from '../../../src/debug/editor/model/wiring.ts';
import { catalogue, edits, markAt, named, open, perform, placeNear } from './support.ts';

const arena = open('arena').data.value;
const shrine = open('wind-shrine').data.value;
const faultsOf = (level) => levelSchema.safeParse(level).error?.issues ?? [];
const entry = (title) => paletteOf(arena, catalogue).find((each) => each.title === title);
const read = (text) =>
  readLevel(text, 'levels/test.json', { content: catalogue.content, levelNames: catalogue.levels });
const made = ({ level, made: [path] }) => valueAt(level, path);

describe('the palette', () => {
  test('has everything that a level can hold, and each is well formed as placed', () => {
    const nouns = new Set(['signal']);
    for (const template of ['island', 'shrine']) {
      const level = add(JSON.parse(newLevelText('test', template)), 'prop', {
        kind: 'torch',
        id: 'torch',
        at: [0, 0],
      }).level;
      for (const each of paletteOf(level, catalogue)) {
        const edit = placeNear(level, each, -4, 12);
        const schemaFaults = faultsOf(edit.level).filter(({ code }) => code !== 'custom');
        expect(schemaFaults, each.title).toEqual([]);
        nouns.add(thingAt(edit.level, edit.made[0]).noun);
      }
    }
    expect([...nouns].sort()).toEqual(NOUNS.toSorted());
  });

  test('a wall runs between its two clicks', () => {
    const wall = made(place(arena, entry('wall'), [markAt(-4, 6), markAt(8, 6)], catalogue));
    expect(wall).toEqual({
      kind: 'block',
      id: 'wall-1',
      at: [2, 6],
      yawDegrees: 90,
      widthMetres: 1,
      lengthMetres: 12,
      heightMetres: 3,
    });
  });

  test('what is put on a deck is raised to it', () => {
    const chest = made(place(arena, entry('chest'), [{ spot: [45, -5], y: 3, groundY: 0 }], catalogue));
    expect(chest.elevationMetres).toBe(3);
  });

  test('a spline joins the node that it starts on, and makes one where it ends', () => {
    const level = add(arena, 'node', { id: 'well', at: [0, 0] }).level;
    const edit = place(
      level,
      entry('spline'),
      [markAt(0, 0, named(level, 'well')), markAt(3, 3), markAt(8, 0)],
      catalogue,
    );
    expect(made(edit)).toEqual({ from: 'well', to: 'node-1', through: [[3, 3]] });
    expect(named(edit.level, 'node-1').value.at).toEqual([8, 0]);
    expect(thingsIn(remove(edit.level, [named(edit.level, 'well')]), 'spline')).toEqual([]);
  });

  test.each(Object.keys(TEMPLATES))('a new %s passes the checks', (template) => {
    expect(read(newLevelText('ember-cell', template)).title).toBe('Ember Cell');
  });
});

describe('edits', () => {
  test('never repeat an id, leave a loose name or put a signal before one that it waits for', () => {
    fc.assert(
      fc.property(fc.constantFrom('wind-shrine', 'lightning-shrine'), edits, (name, steps) => {
        const level = perform(open(name), steps).data.value;
        const switches = switchesOf(level);
        const ids = ['prop', 'signal', 'object', 'camp'].flatMap((noun) =>
          thingsIn(level, noun).map(({ value }) => value.id),
        );
        expect(new Set(ids).size).toBe(ids.length);
        for (const { id, holder, space } of referencesOf(level)) {
          if (!holder || space !== 'switch') continue;
          expect(switches.has(id), id).toBe(true);
          const { noun, path } = switches.get(id);
          if (noun === 'signal' && holder.noun === 'signal') expect(path[1]).toBeLessThan(holder.path[1]);
        }
      }),
      { seed: 4, numRuns: 40 },
    );
  });

  test('turning things together swings their places and their yaws the same way', () => {
    const pair = [
      [0, 4],
      [0, -4],
    ].reduce((level, at, index) => add(level, 'prop', { kind: 'torch', id: `t${index}`, at }).level, arena);
    const turned = turn(pair, [named(pair, 't0'), named(pair, 't1')], 90);
    expect(named(turned, 't0').value).toMatchObject({ at: [4, 0], yawDegrees: 90 });
  });

  test('a copy of a puzzle is wired to itself', () => {
    const puzzle = ['draught-plate', 'draught-door', 'draught-solved'].map((id) => named(shrine, id));
    const { level } = duplicate(shrine, puzzle, [2, 0]);
    expect(named(level, 'draught-door-1').value).toMatchObject({ when: 'draught-solved-1', at: [2, 68.8] });
    expect(named(level, 'draught-solved-1').value.all).toEqual(['draught-plate-1']);
  });

  test('a new id is used wherever the old one was, unless it is taken', () => {
    const level = rename(shrine, named(shrine, 'trial-seal'), 'ring');
    expect(JSON.stringify(level)).not.toContain('trial-seal');
    expect(read(JSON.stringify(level)).shrine.trial.seal).toBe('ring');
    expect(() => rename(shrine, named(shrine, 'trial-seal'), 'altar')).toThrow('"altar" is taken');
  });

  test('refuse what would leave the level without a start, a road without ends or a list over its limit', () => {
    expect(() => remove(arena, thingsIn(arena, 'start'))).toThrow('needs its start');
    const road = add(arena, 'road', {
      through: [
        [0, 0],
        [9, 9],
      ],
      widthMetres: 2,
    });
    expect(() => removePoint(road.level, [...road.made[0], 'through', 0])).toThrow('at least 2 points');
    const full = withField(arena, ['pools'], Array(32).fill({ id: 'pool', at: [0, 0] }));
    expect(() => add(full, 'pool', {})).toThrow('at most 32');
  });
});

describe('wiring', () => {
  const room = ['left', 'right', 'door'].reduce(
    (level, id) => add(level, 'prop', { kind: id === 'door' ? id : 'torch', id, at: [0, 0] }).level,
    JSON.parse(newLevelText('test', 'room')),
  );
  const wire = (level, from, to, list = 'all') => connect(level, named(level, from), named(level, to), list);

  test('one sender is named, and a second joins it in a signal', () => {
    const one = wire(room, 'left', 'door');
    expect([named(one, 'door').value.when, one.signals]).toEqual(['left', undefined]);
    const two = wire(one, 'right', 'door');
    expect([named(two, 'door').value.when, two.signals]).toEqual([
      'door-signal-1',
      [{ id: 'door-signal-1', all: ['left', 'right'] }],
    ]);
    const none = remove(two, [named(two, 'left'), named(two, 'right')]);
    expect([named(none, 'door').value.when, none.signals]).toEqual([undefined, undefined]);
  });

  test('signals are put in order, and a loop is refused', () => {
    const level = wire(shrine, 'trial-solved', 'draught-solved');
    expect(level.signals.slice(0, 2).map(({ id }) => id)).toEqual(['trial-solved', 'draught-solved']);
    expect(() => wire(level, 'draught-solved', 'trial-solved')).toThrow('wait for itself');
    expect(() => wire(room, 'way-out', 'door')).toThrow('never comes on');
    expect(() => wire(room, 'left', 'way-out')).toThrow('cannot wait');
  });
});

describe('the form', () => {
  test('leaves out nothing but the lists of things', () => {
    const missing = [];
    const walk = (schema, path) => {
      for (const variant of schema.oneOf ?? [schema]) {
        if (variant.items) walk(variant.items, [...path, 0]);
        if (!variant.properties) continue;
        const { shown, spare } = fieldsOf(variant, {}, path);
        for (const [key, child] of Object.entries(variant.properties)) {
          if (![...shown, ...spare].includes(key)) missing.push(keyOf([...path, key]));
          walk(child, [...path, key]);
        }
      }
    };
    walk(LEVEL_SCHEMA, []);
    const lists = Object.values(LISTS).map(({ path }) => keyOf(path));
    expect(missing.filter((path) => !lists.includes(path) && path !== '$schema')).toEqual(['village']);
    expect(
      Object.keys(LEVEL_SCHEMA.properties.village.properties).every((key) => lists.includes(`village.${key}`)),
    ).toBe(true);
  });

  test('gives every trait a first value that its schema takes', () => {
    const traits = [...thingsIn(shrine, 'prop')[0].path, 'traits'];
    for (const trait of Object.keys(schemaAt(shrine, traits).properties)) {
      const path = [...traits, trait];
      const level = withField(
        shrine,
        path,
        blankOf(schemaAt(shrine, path), path, suggester(shrine, catalogue, [0, 0])),
      );
      expect(valueAt(level, path), trait).toBeDefined();
      expect(faultsOf(level), trait).toEqual([]);
    }
  });

  test('another kind keeps the fields that both have', () => {
    const { path } = named(arena, 'gate');
    expect(valueAt(withKind(arena, path, 'tower', catalogue), path)).toEqual({
      kind: 'tower',
      id: 'gate',
      at: [0, 36],
      heightMetres: 10,
    });
  });
});

test('a problem is traced to its thing and field', () => {
  const { path } = thingsOf(arena).find(({ noun }) => noun === 'camp');
  const level = withField(arena, [...path, 'members', 0, 'species'], 'slim');
  let lines = [];
  try {
    read(JSON.stringify(level));
  } catch (error) {
    lines = problemsOf(error);
  }
  expect(locate(level, 'levels/test.json', lines[0])).toMatchObject({
    path: [...path, 'members', 0, 'species'],
    thing: { path },
    message: expect.stringMatching(/^There is no species "slim"/),
  });
  expect(locate(level, 'levels/test.json', 'levels/other.json: camps[0]: No').thing).toBeUndefined();
});
