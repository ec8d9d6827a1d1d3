import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { SIGNAL_LISTS } from '../../../src/content/check/wiring.ts';
import { LevelDocument } from '../../../src/debug/editor/document/level-document.ts';
import { duplicate, move, Refusal, remove, rename, turn } from '../../../src/debug/editor/model/edits.ts';
import { leastMarks, paletteOf, place } from '../../../src/debug/editor/model/palette.ts';
import { placesIn } from '../../../src/debug/editor/model/places.ts';
import { switchesOf, thingsOf } from '../../../src/debug/editor/model/things.ts';
import { connect } from '../../../src/debug/editor/model/wiring.ts';
import { startGame } from '../../support/game.ts';

export const textOf = (name) => readFileSync(`levels/${name}.json`, 'utf8');
export const open = (name) => new LevelDocument(name, textOf(name));
export const named = (level, id) => thingsOf(level).find(({ value }) => value.id === id);
export const markAt = (x, z, thing = undefined) => ({ spot: [x, z], y: 0, groundY: 0, thing });

export const game = await startGame();
export const catalogue = { content: game.content, levels: ['arena', 'island'] };

/** Places an entry of the palette with as few clicks as it takes, near a spot. */
export function placeNear(level, entry, x, z) {
  const marks = [markAt(x, z), markAt(x + 6, z + 4), markAt(x, z + 9)].slice(0, leastMarks(entry));
  return place(level, entry, marks, catalogue);
}

const pick = (list, index) => list[index % list.length];
const thingOf = (level, index) => pick(thingsOf(level), index);
const EDITS = [
  (level, { index, x, z }) => placeNear(level, pick(paletteOf(level, catalogue), index), x, z).level,
  (level, { index, x, z }) => move(level, [thingOf(level, index)], [x, z]),
  (level, { index, x }) => {
    const thing = thingOf(level, index);
    return placesIn(thing.value).length > 0 ? turn(level, [thing], x * 5) : level;
  },
  (level, { index, other }) => duplicate(level, [thingOf(level, index), thingOf(level, other)], [2, 2]).level,
  (level, { index }) => remove(level, [thingOf(level, index)]),
  (level, { index, other }) => {
    const thing = thingOf(level, index);
    return thing.value.id ? rename(level, thing, `named-${'x'.repeat(other % 70)}`) : level;
  },
  (level, { index, other }) => {
    const switches = [...switchesOf(level).values()];
    return connect(level, pick(switches, index), pick(switches, other), pick(SIGNAL_LISTS, index + other));
  },
];

const metres = fc.integer({ min: -2000, max: 2000 }).map((centimetres) => centimetres / 100);
const anywhere = fc.noBias(fc.nat(9999));

/** Runs of edits of every kind. */
export const edits = fc.array(
  fc.record({ kind: fc.nat(EDITS.length - 1), index: anywhere, other: anywhere, x: metres, z: metres }),
  { minLength: 1, maxLength: 12 },
);

export function perform(doc, steps) {
  for (const step of steps) {
    try {
      doc.commit('Edit', EDITS[step.kind](doc.settled.value, step));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return doc;
}
