import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Downloads, downloadEvents, isDownloading, STALL_MILLISECONDS } from '../../src/app/downloads.ts';

const FILES = { a: { path: 'a.bin', bytes: 4 }, b: { path: 'b.bin', bytes: 4 } };

/** Sends a byte at a time, and falls silent after `bytes` of the four. */
const trickle =
  (bytes, gapMilliseconds = 1) =>
  (signal) =>
    new Response(
      new ReadableStream({
        async start(stream) {
          signal.addEventListener('abort', () => stream.error(new DOMException('Aborted', 'AbortError')));
          for (let byte = 0; byte < bytes; byte++) {
            await new Promise((resolve) => setTimeout(resolve, gapMilliseconds));
            stream.enqueue(Uint8Array.of(byte));
          }
          if (bytes === 4) stream.close();
        },
      }),
    );
const whole = trickle(4);
const status = (code) => () => new Response('', { status: code });
const dropped = () => Promise.reject(new TypeError('Failed to fetch'));
const silent = (signal) => new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

/** Answers each request in its turn, and gives what came of reading `a`. */
async function read(answers, keys = ['a']) {
  const fetch = vi.fn(async (_path, { signal }) => answers[fetch.mock.calls.length - 1](signal));
  vi.stubGlobal('fetch', fetch);
  const downloads = new Downloads(FILES);
  const shares = [];
  const prefetching = downloads.prefetch(keys, (share) => shares.push(share));
  expect(isDownloading()).toBe(true);
  await vi.runAllTimersAsync();
  await prefetching;
  expect(isDownloading()).toBe(false);
  const got = await downloads.read('a.bin').then(
    (bytes) => [...bytes],
    (error) => error.message,
  );
  return { got, shares, requests: fetch.mock.calls.length };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ['drops', dropped],
  ['is turned away', status(503)],
  ['is never answered', silent],
  ['stalls half-way', trickle(2)],
])('a download that %s is tried again, and its progress counted once', async (_, mishap) => {
  expect(await read([mishap, mishap, whole])).toEqual({ got: [0, 1, 2, 3], shares: [0.25, 0.5, 0.75, 1], requests: 3 });
});

test('the third failure is reported, with its cause', async () => {
  expect((await read([dropped, dropped, trickle(1)])).got).toBe('nothing came for 15 seconds');
  expect((await read([dropped, dropped, status(500)])).got).toBe('the server answered 500');
});

test('a slow download is left to finish, and so is one that waits behind it', async () => {
  const gap = STALL_MILLISECONDS * 0.9;
  const waiting = (signal) => new Promise((resolve) => setTimeout(() => resolve(whole(signal)), gap * 4));
  expect(await read([waiting, trickle(4, gap)], ['a', 'b'])).toMatchObject({ got: [0, 1, 2, 3], requests: 2 });
});

test.each([
  ['404', status(404)],
  ['a page', () => new Response('<html>', { headers: { 'content-type': 'text/html' } })],
])('a file that the host lacks is asked for once: %s', async (cause, answer) => {
  const heard = vi.fn();
  const stop = downloadEvents.on('refused', heard);
  expect(await read([answer])).toMatchObject({ got: expect.stringContaining(cause), requests: 1 });
  expect(heard).toHaveBeenCalledOnce();
  stop();
});
