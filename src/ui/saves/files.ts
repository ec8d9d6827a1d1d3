import { checkSaveSize } from '../../save/file.ts';
import type { GameView } from '../../sim/game-view.ts';

/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MILLISECONDS = 60_000;

/** Hands JSON to the browser as a download. */
export function downloadAs(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MILLISECONDS);
}

/** Hands a save to the browser, named by its day. */
export function download(text: string, savedAt = Date.now()): void {
  downloadAs(`fivefold-${new Date(savedAt).toISOString().slice(0, 10)}.json`, text);
}

export function downloadRecording({ level, state }: GameView, text: string): void {
  downloadAs(`fivefold-replay-${level.name}-${state.tick}.json`, text);
}

/** Asks the player for a JSON file. If none is chosen it never settles. */
export function pickFile(): Promise<File> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json,application/json' });
  return new Promise((resolve) => {
    input.onchange = () => input.files?.[0] && resolve(input.files[0]);
    input.click();
  });
}

export async function pickSave(): Promise<string> {
  const file = await pickFile();
  checkSaveSize(file.size);
  return file.text();
}
