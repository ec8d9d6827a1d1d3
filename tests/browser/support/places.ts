import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

/** Of the first floor of the Descent with seed 1. */
const STAIR = [17.5, 17.5];

/** A level as its file has it. */
export function levelFile(name) {
  return JSON.parse(readFileSync(`levels/${name}.json`, 'utf8'));
}

/** Puts the hero beside one of the arena's villagers. */
export function standBy(game, villager, metres = 1.5) {
  const [x, z] = levelFile('arena').village.people.find(({ kind }) => kind === villager).at;
  return game.call('teleport', x + metres, z);
}

/** Clears the first floor of a run of seed 1, and takes its stair to the board. */
export async function reachTheBoard(game) {
  await game.stepUntil('.run-tracker');
  await expect(game.page.locator('.run-tracker')).toContainText('Packs left: 1');
  for (const { id } of (await game.step()).actors) await game.call('hit', id, { damage: 1e6 });
  await game.step(2);
  await game.call('teleport', ...STAIR);
  await game.stepUntil('.board[data-phase=ready]');
  // The board is laid out under the cover, which has the pad until it lifts.
  await expect(game.page.locator('#cover')).toBeHidden({ timeout: 120_000 });
}
