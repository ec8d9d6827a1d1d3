import { describe, expect, test } from 'vitest';
import { ELEMENTS } from '../../../src/content/elements.ts';
import { heightAt } from '../../../src/content/heightfield.ts';
import { zoneSchema } from '../../../src/content/moves.ts';
import { ZONES } from '../../../src/render/effects/looks/zones.ts';
import { runUntil } from '../../support/game.ts';
import { allFinite, count, marksOf, openView, spritesOf } from './view.ts';

const dangers = (meshes) => marksOf(meshes).filter(({ ink }) => ink === 'danger');
const harms = ({ strike, projectile, zone }) => Boolean(strike || projectile || zone?.blow);

/** Puts one zone in the state, as the rules would. */
function lay(game, rules, changes = {}) {
  const position = changes.position ?? { x: 0, y: 0, z: 8 };
  const zone = {
    id: 900,
    rules: zoneSchema.parse({ radiusMetres: 3, lifeTicks: 100, lengthMetres: 10, blow: { damageScale: 1 }, ...rules }),
    ownerId: 0,
    team: 'monsters',
    element: null,
    position,
    previousPosition: position,
    yaw: 0,
    delayTicks: 30,
    ageTicks: 10,
    ...changes,
  };
  game.state.zones.splice(0, Infinity, zone);
}

describe('warnings', () => {
  test('mark the ground through the wind-up of every harmful move of every species', async () => {
    const { game, hero, draw, spawn } = await openView();
    const monster = spawn(0, -4);
    const moves = [...game.content.species.values()].flatMap(({ attacks }) => attacks.flatMap((each) => each.moves));
    expect(moves.filter(harms).length).toBeGreaterThan(40);
    for (const move of moves) {
      for (const frame of [1, move.windUpTicks >> 1, move.windUpTicks - 1]) {
        Object.assign(monster.action, { move, frame, stage: 'windUp', aim: { ...hero.position } });
        const meshes = draw();
        if (move.releases.length === 0) expect(dangers(meshes).length > 0, move.clip).toBe(harms(move));
        expect(allFinite(meshes)).toBe(true);
      }
    }
  });

  test('mark the very spot on which a leap lands', async () => {
    const { game, draw, spawn, hit } = await openView();
    game.run({ type: 'invulnerable', on: true });
    const slime = spawn(0, -8, 'fire-slime');
    hit(slime, 'physical');
    runUntil(game, () => slime.action.stage === 'active');
    const [spot] = dangers(draw());
    runUntil(game, () => slime.action.stage !== 'active');
    expect(spot.figure).toBe('spot');
    expect(Math.hypot(spot.x - slime.position.x, spot.z - slime.position.z)).toBeLessThan(0.3);
  });

  test("border a foe's zone in red and never a friend's, in every look, shape and element", async () => {
    const { game, draw, step } = await openView();
    step(60);
    for (const look of Object.keys(ZONES)) {
      for (const shape of ['circle', 'ring', 'lane']) {
        for (const [index, element] of [null, ...ELEMENTS].entries()) {
          for (const team of ['party', 'monsters']) {
            lay(game, { look, shape, pulseTicks: 20 }, { team, element, ageTicks: index % 2 ? -10 : 15 });
            const meshes = draw();
            expect(count(meshes)).toBeGreaterThan(0);
            expect(dangers(meshes).length > 0, `${team} ${shape} ${look}`).toBe(team === 'monsters');
            expect(allFinite(meshes)).toBe(true);
          }
        }
      }
    }
  });

  test('tell her to jump a low ring as it nears, and not a tall one or one that has passed', async () => {
    const { game, draw, step } = await openView();
    step(60);
    const signs = (heightMetres, ageTicks) => {
      lay(game, { look: 'shockwave', shape: 'ring', radiusMetres: 10, heightMetres }, { ageTicks });
      return spritesOf(draw()).filter(({ shape }) => shape === 'chevron').length;
    };
    expect([signs(0.5, 50), signs(6, 50), signs(0.5, 90)]).toEqual([1, 0, 0]);
  });

  test("drape a boss's ring over the hills, and leave its middle bare", async () => {
    const { game, draw } = await openView();
    const position = { x: -45, y: heightAt(game.level.heightfield, -45, 25), z: 25 };
    lay(game, { look: 'shockwave', shape: 'ring', radiusMetres: 30 }, { position, ageTicks: 90 });
    const patches = dangers(draw());
    const heights = patches.map(({ corner }) => corner.height);
    expect(patches.length).toBeLessThan(90);
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(5);
    for (const { x, z, corner } of patches)
      expect(corner.height).toBeCloseTo(heightAt(game.level.heightfield, x + corner.x, z + corner.z), 2);
  });
});
