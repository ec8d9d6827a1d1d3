import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checksumOf } from '../../src/save/checksum.ts';
import { MAX_SAVE_BYTES, readSave, tryReadSave, writeSave } from '../../src/save/file.ts';
import { progressSchema } from '../../src/sim/progress.ts';

const game = { level: 'island', seed: 7, progress: progressSchema.parse({ coins: 120, found: ['island/café'] }) };
const text = writeSave(game);
const changed = (change) => JSON.stringify({ ...JSON.parse(text), ...change });

test.each([
  ['a byte order mark', `\uFEFF${text}`],
  ['CRLF and indents', JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')],
  ['keys in another order', JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse()))],
])('a save with %s reads like a clean one', (_, variant) => {
  expect(readSave(variant)).toEqual(game);
});

test.each([
  ['empty', '', 'damaged', /cut short/],
  ['cut short', text.slice(0, -30), 'damaged', /cut short.*save:1:\d+/],
  ['a recording', JSON.stringify({ version: 1, level: 'arena' }), 'foreign', /not a Fivefold save/],
  ['a list', '[]', 'foreign', /not a Fivefold save/],
  ['newer', changed({ version: 2, progress: 'anything' }), 'newer', /newer.*version 2/],
  ['given more coins', text.replace('"coins":120', '"coins":999'), 'edited', /changed/],
  ['given wrong coins', text.replace('"coins":120', '"coins":-1'), 'edited', /progress\.coins/],
  ['oversized', text + ' '.repeat(MAX_SAVE_BYTES), 'oversized', /2 MB/],
  ['oversized in bytes alone', `"${'é'.repeat(MAX_SAVE_BYTES / 2)}"`, 'oversized', /2 MB/],
])('a save that is %s is refused with the cause', (_, bad, fault, words) => {
  expect(tryReadSave(bad)).toMatchObject({ fault, message: expect.stringMatching(words) });
});

test('counts at the largest whole number leave room to play on and save again', () => {
  const most = Number.MAX_SAFE_INTEGER;
  const progress = { ...game.progress, playedTicks: most, coins: most, bag: { apple: most } };
  const loaded = readSave(writeSave({ ...game, progress }));
  loaded.progress.playedTicks += 1e9;
  loaded.progress.coins += 1e9;
  loaded.progress.bag.apple += 1e9;
  expect(readSave(writeSave(loaded)).progress).toMatchObject({ playedTicks: 1e15, coins: 1e15, bag: { apple: 1e15 } });
});

test('the checksum of any value survives JSON', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => checksumOf(value) === checksumOf(JSON.parse(JSON.stringify(value)))),
    { seed: 4 },
  );
});
