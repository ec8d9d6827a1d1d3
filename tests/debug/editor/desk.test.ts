import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Desk } from '../../../src/debug/editor/desk.ts';
import { withField } from '../../../src/debug/editor/model/schema.ts';
import { textOf } from './support.ts';

const FILE = textOf('descent');

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function sit(text = FILE, options = {}) {
  const kept = new Map();
  const parts = {
    workshop: {
      play: vi.fn(async () => ({ problems: [], tiles: [] })),
      save: vi.fn(async () => ({ kind: 'written' })),
      fileSource: vi.fn(async () => text),
    },
    drafts: { write: vi.fn(async (level, draft) => void kept.set(level, draft)) },
    currentLevel: () => 'descent',
  };
  const desk = new Desk('descent', text, parts, options);
  const retitle = (title) => desk.doc.commit('Retitle', withField(desk.doc.data.value, ['title'], title));
  return { ...parts, parts, desk, retitle, draft: () => kept.get('descent') };
}

test('quick edits are baked once, and never during a drag or from another level', async () => {
  const { desk, retitle, workshop, parts } = sit();
  retitle('One');
  retitle('Two');
  desk.doc.preview({});
  await vi.runAllTimersAsync();
  expect(workshop.play).not.toHaveBeenCalled();
  desk.doc.preview(null);
  await vi.runAllTimersAsync();
  expect(workshop.play.mock.calls).toEqual([['descent', FILE.replace('The Descent', 'Two')]]);
  parts.currentLevel = () => 'island';
  retitle('Three');
  await vi.runAllTimersAsync();
  expect([workshop.play.mock.calls.length, desk.isStale.value]).toEqual([1, true]);
});

test('an undo during a bake is baked too', async () => {
  const { desk, retitle, workshop } = sit();
  workshop.play.mockImplementation(() => new Promise((done) => setTimeout(done, 5000, { problems: [], tiles: [] })));
  retitle('One');
  await vi.advanceTimersByTimeAsync(1000);
  desk.doc.undo();
  await vi.runAllTimersAsync();
  expect([workshop.play.mock.lastCall[1], desk.isStale.value]).toEqual([FILE, false]);
});

test('unsaved edits are kept until they are saved, and come back on the next page', async () => {
  const first = sit();
  first.retitle('Mine');
  const second = sit(FILE, { draft: first.draft() });
  expect([second.desk.doc.data.value.title, second.desk.isUnsaved.value]).toEqual(['Mine', true]);
  expect((await second.desk.save()).isGood).toBe(true);
  expect([second.draft(), second.desk.isUnsaved.value]).toEqual([null, false]);
});

test('a file that changed while the page was closed is not written over unasked', async () => {
  const first = sit();
  first.retitle('Mine');
  const { desk, workshop } = sit(FILE.replace('"climbing": false', '"climbing": "props"'), { draft: first.draft() });
  expect((await desk.save()).text).toContain('Choose what to keep');
  desk.doc.resolve('merge');
  await desk.save();
  expect(workshop.save.mock.calls.map(([, text]) => JSON.parse(text))).toMatchObject([
    { title: 'Mine', climbing: 'props' },
  ]);
});

test('nor is one that the server says has changed, until the second asking', async () => {
  const { desk, retitle, workshop } = sit();
  retitle('Mine');
  workshop.save.mockResolvedValueOnce({ kind: 'conflict' });
  expect([(await desk.save()).isGood, (await desk.save()).isGood]).toEqual([false, true]);
  expect(workshop.save.mock.calls.map(([, , { overwrite }]) => overwrite)).toEqual([false, true]);
});

test('a download and a refusal leave the edits kept, and a browser that keeps nothing is owned up to', async () => {
  const { desk, retitle, workshop, draft, drafts } = sit();
  retitle('Mine');
  workshop.save.mockResolvedValueOnce({ kind: 'downloaded' });
  workshop.save.mockResolvedValueOnce({ kind: 'refused', problems: ['levels/descent.json:9:9: objects[0].to: No'] });
  await desk.save();
  await desk.save();
  expect([draft().text, desk.problems.value[0].thing.value.id]).toEqual([desk.doc.text.value, 'way-out']);
  drafts.write.mockRejectedValue(new Error('Full'));
  retitle('More');
  await vi.runAllTimersAsync();
  expect(desk.keeping.value).toBe('failed');
});
