import { HOME_LEVEL } from '../../../content/quests/conditions.ts';
import type { JsonObject } from '../document/json.ts';
import { lineWidthOf, Source } from '../document/source.ts';

const WAY_OUT = { kind: 'gate', id: 'way-out', at: [0, 26], yawDegrees: 180, to: HOME_LEVEL };
const PORCH = { id: 'porch', from: [-8, 8], to: [8, 28], roof: 'open' };
const INDOORS = { start: { at: [0, 21], yawDegrees: 180 }, climbing: 'props' };
const ROCK = { sizeMetres: 128, waterLevelMetres: -50 };

/** What a new level can start as. */
export const TEMPLATES = {
  island: {
    start: { at: [0, 20], yawDegrees: 180 },
    landscape: { sizeMetres: 128, waterLevelMetres: 0, ground: { heightMetres: 3, rollMetres: 1, coastMetres: 24 } },
    objects: [WAY_OUT],
  },
  room: { ...INDOORS, landscape: { ...ROCK, interior: { theme: 'water', rooms: [PORCH] } }, objects: [WAY_OUT] },
  /** A porch for a puzzle, and a hall with a trial and an altar. */
  shrine: {
    ...INDOORS,
    landscape: {
      ...ROCK,
      interior: {
        theme: 'fire',
        rooms: [PORCH, { id: 'hall', from: [-10, -20], to: [10, 4], roof: 'open' }],
        features: [
          { kind: 'doorway', from: [-2, 4], to: [2, 8] },
          { kind: 'medallion', at: [0, -6], radiusMetres: 5 },
        ],
      },
    },
    shrine: {
      element: 'fire',
      checkpoints: [],
      trial: { seal: 'seal', radiusMetres: 6, waves: [[{ species: 'slime', at: [0, -11] }]], prize: 'lamp' },
      altar: 'altar',
      reward: { coins: 100 },
    },
    objects: [WAY_OUT],
    props: [
      { kind: 'seal', id: 'seal', at: [0, -6] },
      { kind: 'lamp', id: 'lamp', at: [5, -16] },
      { kind: 'altar', id: 'altar', at: [0, -16] },
    ],
    signals: [{ id: 'trial-won', all: ['lamp'] }],
  },
} satisfies Record<string, JsonObject>;
export type Template = keyof typeof TEMPLATES;

/** The text of a new level, whose title is its name in words. */
export function newLevelText(name: string, template: Template): string {
  const title = name.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
  return new Source('{}\n', lineWidthOf(`levels/${name}.json`)).write({ title, ...TEMPLATES[template] });
}
