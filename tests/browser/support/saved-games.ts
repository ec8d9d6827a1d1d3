import { expect } from '@playwright/test';
import { address, GamePage, skipDrawing } from './game-page.ts';

const AT_THE_TITLE = 'seed=7&quality=low&manual&debug=console';

/** A new tab of a context, at the title. */
export async function openTitle(context, prepare = () => {}) {
  const game = new GamePage(await context.newPage());
  await skipDrawing(game.page);
  await prepare(game.page);
  await game.page.goto(address(AT_THE_TITLE));
  await expect(choice(game, 'new')).toBeVisible();
  return game;
}

export function choice({ page }, name) {
  return page.locator(`[data-choice=${name}]`);
}

/** Puts values in the store by their keys, and returns all that it then holds as `[key, value]`. */
export function touchStore({ page }, values = {}) {
  return page.evaluate(async (values) => {
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await answer(indexedDB.open('fivefold'));
    const store = database.transaction('saves', 'readwrite').objectStore('saves');
    for (const [key, value] of Object.entries(values)) store.put(value, key);
    const [keys, held] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    database.close();
    return keys.map((key, index) => [String(key), held[index]]);
  }, values);
}
