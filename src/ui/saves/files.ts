import { checkSaveSize } from '../../save/file.ts';

/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MILLISECONDS = 60_000;

/** Hands a save to the browser as a download, named by its day. */
export function download(text: string, savedAt = Date.now()): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  const name = `fivefold-${new Date(savedAt).toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MILLISECONDS);
}

/** Asks the player for a file. If none is chosen it never settles. */
export async function pickSave(): Promise<string> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json,application/json' });
  const file = await new Promise<File>((resolve) => {
    input.onchange = () => input.files?.[0] && resolve(input.files[0]);
    input.click();
  });
  checkSaveSize(file.size);
  return file.text();
}
