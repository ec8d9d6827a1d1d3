import { problemsOf } from '../../content/problems.ts';
import { downloadAs } from '../../ui/saves/files.ts';
import { type SaveResult, WRITE_PATH } from './types.ts';

const OWN_MACHINE = ['localhost', '127.0.0.1', '[::1]'];
const CHANGED_ON_DISK = 412;

/** Which file a write may replace: the one with this digest, none, or any. */
export type Replacing = { digest: string } | 'nothing' | 'anything';

/** Where saved levels go. */
export interface Desk {
  readonly canWrite: boolean;
  write(name: string, text: string, replacing: Replacing): Promise<SaveResult>;
  download(name: string, text: string): void;
}

export function conditionOf(replacing: Replacing): Record<string, string> {
  if (replacing === 'anything') return {};
  return replacing === 'nothing' ? { 'If-None-Match': '*' } : { 'If-Match': `"${replacing.digest}"` };
}

/** The page's own: the write path under `npm start` on this machine, and downloads anywhere. */
export function pageDesk(): Desk {
  return { canWrite: import.meta.env.DEV && OWN_MACHINE.includes(location.hostname), write, download };
}

async function write(name: string, body: string, replacing: Replacing): Promise<SaveResult> {
  try {
    const headers = { 'Content-Type': 'application/json', ...conditionOf(replacing) };
    const response = await fetch(WRITE_PATH + name, { method: 'PUT', headers, body });
    if (response.ok) return { kind: 'written' };
    if (response.status === CHANGED_ON_DISK) return { kind: 'conflict' };
    return { kind: 'refused', problems: (await response.text()).split('\n') };
  } catch (error) {
    return { kind: 'refused', problems: [`The server did not answer. Is npm start running? (${problemsOf(error)})`] };
  }
}

function download(name: string, text: string): void {
  downloadAs(`${name}.json`, text);
}
