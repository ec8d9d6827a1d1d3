import { lstatSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { hashOf } from '../../src/bake/hash.ts';
import { LEVEL_NAME, LEVEL_NAME_RULE, WRITE_PATH } from '../../src/debug/workshop/types.ts';
import { writeWhole } from './store.ts';

const LOOPBACK_PEER = /^(::1|(::ffff:)?127(\.\d+){3})$/;
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
/** A tunnel or a proxy on this machine makes anyone's request come from loopback. */
const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip', 'via'];
const STATUS = {
  written: 204,
  name: 400,
  stranger: 403,
  method: 405,
  changed: 412,
  size: 413,
  type: 415,
  invalid: 422,
};
const FAILED = 500;

export interface WritePathOptions {
  /** The only folder that is written to. */
  folder: string;
  maxBytes: number;
  /** What is wrong with a level, if anything. */
  problemsOf(name: string, text: string): Promise<readonly string[]>;
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

class Refusal extends Error {
  constructor(
    readonly reason: keyof typeof STATUS,
    message: string,
  ) {
    super(message);
  }
}

/** Whether a request is from a page that this server gave to a browser on this machine. */
export function isFromOwnPage({ socket, headers }: Pick<IncomingMessage, 'socket' | 'headers'>): boolean {
  return (
    LOOPBACK_PEER.test(socket.remoteAddress ?? '') &&
    // A stranger's name can be made to resolve to loopback.
    LOOPBACK_HOST.test(headers.host ?? '') &&
    (headers.origin === `http://${headers.host}` || headers.origin === `https://${headers.host}`) &&
    (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin' &&
    PROXY_HEADERS.every((name) => headers[name] === undefined)
  );
}

/** Lets the editor save a level. A refusal's body is its causes, one a line. */
export function writePath(options: WritePathOptions): Middleware {
  return (request, response, next) => {
    if (!request.url?.startsWith(WRITE_PATH)) return next();
    write(request, request.url.slice(WRITE_PATH.length), options).then(
      () => response.writeHead(STATUS.written).end(),
      (error: Error) => {
        const status = error instanceof Refusal ? STATUS[error.reason] : FAILED;
        // What is left of the body is dropped as it comes, so that the sender gets to hear the answer.
        request.resume();
        response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(error.message);
      },
    );
  };
}

async function write(request: IncomingMessage, name: string, options: WritePathOptions): Promise<void> {
  if (!isFromOwnPage(request)) throw new Refusal('stranger', "Only this machine's own page may write levels");
  if (request.method !== 'PUT') throw new Refusal('method', 'A level is written with PUT');
  if (!LEVEL_NAME.test(name)) throw new Refusal('name', LEVEL_NAME_RULE);
  if (!/^application\/json\b/.test(request.headers['content-type'] ?? ''))
    throw new Refusal('type', 'A level is sent as application/json');

  const shownAs = `levels/${name}.json`;
  const file = join(options.folder, `${name}.json`);
  const bytes = await readBody(request, shownAs, options.maxBytes);
  checkUnchanged(request, file, shownAs);
  const problems = await options.problemsOf(name, decode(bytes, shownAs));
  if (problems.length > 0) throw new Refusal('invalid', problems.join('\n'));
  // The checks take seconds, in which a text editor or another tab may have saved.
  checkUnchanged(request, file, shownAs);
  writeWhole(file, bytes);
}

async function readBody(request: IncomingMessage, shownAs: string, maxBytes: number): Promise<Buffer> {
  const tooLarge = new Refusal('size', `${shownAs}: the file is over the limit of ${maxBytes / 1024 ** 2} MB`);
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge;
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    total += chunk.length;
    if (total > maxBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function decode(bytes: Uint8Array, shownAs: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Refusal('invalid', `${shownAs}: the file is not UTF-8 text`);
  }
}

/** `If-Match` has the digest of the file as it was read, and `If-None-Match: *` says that there was none. */
function checkUnchanged({ headers }: IncomingMessage, file: string, shownAs: string): void {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Refusal('name', `${shownAs} is a link or a folder, so it is left alone`);
  const expected = headers['if-match'];
  const isChanged = stats
    ? headers['if-none-match'] !== undefined ||
      (expected !== undefined && expected !== `"${hashOf(readFileSync(file))}"`)
    : expected !== undefined;
  if (isChanged) throw new Refusal('changed', `${shownAs} has changed on disk since it was read`);
}
