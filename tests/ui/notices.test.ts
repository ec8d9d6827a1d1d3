import { expect, test } from 'vitest';
import news from '../../src/ui/hud/news.part.ts';
import { Notices } from '../../src/ui/hud/notices.ts';
import { startArena } from '../support/game.ts';

async function listen() {
  const { game } = await startArena();
  const notices = new Notices(game);
  news.hear(notices, { game });
  notices.dismiss('title');
  return { game, notices, shown: () => notices.toasts.value.map(({ look, words }) => `${look}: ${words}`) };
}

test('many pings leave one toast', async () => {
  const { game, shown } = await listen();
  for (const z of [-20, -10, -94]) game.run({ type: 'ping', x: 0, z });
  expect(shown()).toEqual(['chip: No walk leads there: guiding to the nearest point']);
});

test('a new level is a large title until another comes with it', async () => {
  const { game, notices, shown } = await listen();
  game.run({ type: 'grant', reward: { experience: 60 } });
  expect(shown()).toEqual(['triumph: Level 2']);
  notices.announce('The Ford');
  expect(shown()).toEqual(['chip: Level 2', 'banner: The Ford']);
});
