import { expect, test } from 'vitest';
import { listMarkers } from '../../../src/ui/map/markers.ts';
import { use } from '../../support/fixtures.ts';
import { startArena, startGame } from '../../support/game.ts';

const looksOf = (game) => [...new Set(listMarkers(game).map(({ look }) => look))];

test('the map shows what has been learnt, and drops a chest once it is open', async () => {
  const { game } = await startArena();
  expect(looksOf(game)).toEqual(['viewpoint', 'companion', 'dormantWaystone']);
  game.run({ type: 'find', quarry: { kind: 'species', name: 'dummy' } });
  expect(looksOf(game)).toContain('quarry');
  game.run({ type: 'clearPing' });
  use(game, 'viewpoint');
  use(game, 'waystone');
  expect(looksOf(game)).toEqual(['camp', 'chest', 'visitedViewpoint', 'companion', 'waystone']);
  const chests = () => listMarkers(game).filter(({ look }) => look === 'chest').length;
  const before = chests();
  use(game, 'chest');
  expect(chests()).toBe(before - 1);
});

test('the island marks its boss, its gates by name, and companions until they join', async () => {
  const game = await startGame({ level: 'island' });
  const idsOf = (wanted) => listMarkers(game).flatMap(({ look, id }) => (look === wanted ? [id] : []));
  expect(idsOf('boss')).toEqual([]);
  for (const fixture of game.state.fixtures) if (fixture.rules.kind === 'waystone') fixture.openedTick = 0;
  expect([idsOf('boss'), idsOf('companion')]).toEqual([['golem'], ['ranger', 'mage']]);
  expect(
    listMarkers(game)
      .filter(({ look }) => look === 'gate')
      .slice(0, 2),
  ).toMatchObject([
    { id: 'tower-gate', about: expect.stringContaining('sealed') },
    { id: 'water-gate', title: expect.stringMatching(/shrine/i) },
  ]);
  game.run({ type: 'recruit', kind: 'ranger' });
  expect(idsOf('companion')).toEqual(['mage']);
});
