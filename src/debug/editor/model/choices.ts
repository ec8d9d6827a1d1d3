import { stepFrom } from '../../../bake/landscape/areas.ts';
import type { Content } from '../../../content/content.ts';
import { companionKinds } from '../../../content/load.ts';
import { type JsonObject, type Path, valueAt } from '../document/json.ts';
import type { Spot } from './places.ts';
import type { Suggest } from './schema.ts';
import { idMaker, switchesOf, thingsIn } from './things.ts';

/** What a level may name besides its own things. */
export interface Catalogue {
  content: Content;
  levels: readonly string[];
}

type Lookup = (level: JsonObject, catalogue: Catalogue) => Iterable<string>;

const idsOf =
  (noun: 'node' | 'prop'): Lookup =>
  (level) =>
    thingsIn(level, noun).map(({ value }) => value.id as string);

/** By the names on the way to a field, without the numbers. */
const LOOKUPS: [RegExp, Lookup][] = [
  [/\.species$/, (_, { content }) => content.species.keys()],
  [/\.items?$/, (_, { content }) => content.items.list.keys()],
  [/^props\.kind$/, (_, { content }) => content.props.keys()],
  [/^companions\.kind$/, (_, { content }) => companionKinds(content)],
  [/people\.kind$/, (_, { content: { village } }) => [...village.villagers.keys(), ...village.animals.keys()]],
  [/^objects\.to$/, (_, { levels }) => levels],
  [/\.when$|^signals\.(all|any|none|order)$/, (level) => switchesOf(level).keys()],
  [/curves\.(from|to)$|\.haunts$/, idsOf('node')],
  [/^shrine\.(altar|checkpoints|trial\.(seal|prize))$/, idsOf('prop')],
];

/** The names that a field may hold, if it names something. */
export function choicesFor(level: JsonObject, path: Path, catalogue: Catalogue): string[] | undefined {
  const trail = path.filter((key) => typeof key === 'string').join('.');
  const lookup = LOOKUPS.find(([pattern]) => pattern.test(trail))?.[1];
  return lookup && [...lookup(level, catalogue)].sort();
}

/** First values that look right, by field. Any other starts at the least that its schema takes. */
const FIRST_VALUES: JsonObject = {
  title: 'Untitled',
  text: 'Nothing is written here yet.',
  species: 'slime',
  radiusMetres: 6,
  widthMetres: 3,
  lengthMetres: 3,
  heightMetres: 3,
  spanMetres: 4,
  sizeMetres: 3,
  depthMetres: 2,
  bankMetres: 8,
  blendMetres: 8,
  spacingMetres: 24,
  reachMetres: 7,
  flameMetres: 1.5,
  metres: 6,
  leashMetres: 20,
  metresPerSecond: 4,
  slopeDegrees: 30,
  steps: 12,
  count: 8,
  perHectare: 20,
  coins: 20,
};
const FIRST_TICKS = 180;
const SPREAD_METRES = 10;

/** Fills in the fields of something new at a spot. */
export function suggester(level: JsonObject, catalogue: Catalogue, [x, z]: Spot): Suggest {
  return (path, schema) => {
    const field = path.findLast((key) => typeof key === 'string') as string;
    const first = valueAt(FIRST_VALUES, [field]);
    if (field === 'id') return idMaker(level)('new');
    if (schema.type === 'array') {
      const isPlace = schema.prefixItems?.length === 2 && /^(at|from|to|through|stops|shore)$/.test(field);
      const steps = field === 'to' ? 1 : typeof path.at(-1) === 'number' ? Number(path.at(-1)) : 0;
      // Places after the first go round it, so that a line has a length and a loop an area.
      const spot = steps > 0 ? stepFrom([x, z], steps, SPREAD_METRES) : [x, z];
      return isPlace ? spot.map((metres) => Math.round(metres) + 0) : undefined;
    }
    if (schema.type !== 'string') return field.endsWith('Ticks') ? FIRST_TICKS : first;
    const choices = choicesFor(level, path, catalogue);
    if (!choices) return first;
    return choices.find((choice) => choice === first || choice.includes(field)) ?? choices[0];
  };
}
