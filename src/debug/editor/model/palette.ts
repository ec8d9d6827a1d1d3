import { HOME_LEVEL } from '../../../content/quests/conditions.ts';
import { type Json, type JsonObject, type Path, valueAt } from '../document/json.ts';
import { type Catalogue, choicesFor, suggester } from './choices.ts';
import { add, type Edit, Refusal } from './edits.ts';
import { type Group, LISTS, NOUNS, type Noun } from './lists.ts';
import { bearing, gap, middleOf, type Spot } from './places.ts';
import { blankOf, fit, kindsOf, optionsOf, type Schema, schemaAt, variantOf } from './schema.ts';
import { idMaker, switchesOf, type Thing, thingsIn } from './things.ts';

/** How a thing is put down: with one click, with one at each end, or with one for each point of a curve. */
export type Gesture = 'point' | 'span' | 'course';

/** Something that can be placed. */
export interface Entry {
  title: string;
  noun: Noun;
  group: Group;
  gesture: Gesture;
  /** The fields that make it what it is. */
  given: JsonObject;
}

/** Where a click fell. */
export interface Mark {
  spot: Spot;
  /** The height of what was clicked, and of the terrain there. */
  y: number;
  groundY: number;
  /** The thing that was clicked, if any. */
  thing?: Thing;
}

const WALL = { kind: 'block', widthMetres: 1, heightMetres: 3 };
/** A click this far above the terrain is on top of something. */
const RAISED_METRES = 0.3;
const LEDGE_METRES = 2;

/** Sizes that suit, where the same field on another thing would be much smaller or larger. By title. */
const SIZES: Record<string, JsonObject> = {
  hill: { radiusMetres: 16, heightMetres: 5 },
  peak: { radiusMetres: 40, heightMetres: 30 },
  dunes: { radiusMetres: 30 },
  terrace: { radiusMetres: 10 },
  plateau: { radiusMetres: 10 },
  region: { radiusMetres: 40 },
  river: { widthMetres: 6 },
  gorge: { widthMetres: 8 },
  crag: { radiusMetres: 4, heightMetres: 12 },
  mountain: { radiusMetres: 200, heightMetres: 120 },
  stairs: { lengthMetres: 5 },
  medallion: { radiusMetres: 3 },
  tower: { heightMetres: 24 },
  windmill: { heightMetres: 22 },
  pavilion: { heightMetres: 15 },
  greatTree: { heightMetres: 60 },
  obelisk: { heightMetres: 30 },
  ribcage: { heightMetres: 14 },
  spire: { heightMetres: 44 },
  platform: { sizeMetres: [3, 0.4, 3] },
  pool: { sizeMetres: [8, 8] },
  gate: { to: HOME_LEVEL },
  herb: { item: 'windbell' },
  ore: { item: 'copper' },
};
const PLANT_METRES = { tree: 9, shrub: 1.4 };
const SHRUBS = /^(bush|heather|scrub|fern|agave|ember|crystal)$/;

function itemPath(noun: Noun): Path {
  const { path, holds } = LISTS[noun];
  return { one: path, many: [...path, 0], rows: [...path, 0, 0] }[holds];
}

/** Everything that can be placed in this level, found from its schema and the game's content. */
export function paletteOf(level: JsonObject, catalogue: Catalogue): Entry[] {
  const isIndoors = valueAt(level, ['landscape', 'interior']) !== undefined;
  const fits = (noun: Noun): boolean => {
    const { path, group } = LISTS[noun];
    if (noun === 'challenger') return level.shrine !== undefined;
    return path[0] !== 'landscape' || noun === 'tree' || (group === 'interior') === isIndoors;
  };
  return NOUNS.filter((noun) => noun !== 'signal' && fits(noun)).flatMap((noun) => {
    const schema = schemaAt(level, itemPath(noun));
    const entries = sortsOf(level, noun, schema, catalogue).map(([title, given]): Entry => {
      const gesture = gestureOf(noun, variantOf(schema, given));
      return { title, noun, group: LISTS[noun].group, gesture, given };
    });
    if (noun === 'structure')
      entries.unshift({ title: 'wall', noun, group: 'structures', gesture: 'span', given: WALL });
    return entries;
  });
}

function sortsOf(level: JsonObject, noun: Noun, schema: Schema, catalogue: Catalogue): [string, JsonObject][] {
  const named = (...field: Path): string[] => choicesFor(level, [...itemPath(noun), ...field], catalogue) ?? [];
  if (noun === 'camp') return named('members', 'species').map((species) => [species, { members: [{ species }] }]);
  if (noun === 'tree')
    return (optionsOf(schema.properties?.plant ?? {}) as string[]).map((plant) => [
      plant,
      { plant, heightMetres: PLANT_METRES[SHRUBS.test(plant) ? 'shrub' : 'tree'] },
    ]);
  const kinds = [...kindsOf(schema), ...named('kind')];
  if (kinds.length === 0) return [[noun, SIZES[noun] ?? {}]];
  return kinds.map((kind) => [kind, { kind, ...SIZES[kind] }]);
}

function gestureOf(noun: Noun, { properties = {}, required = [] }: Schema): Gesture {
  if (noun === 'shore' || properties.through) return 'course';
  return required.includes('to') && properties.to.type === 'array' ? 'span' : 'point';
}

/** The fewest clicks that place an entry. */
export function leastMarks({ gesture, noun }: Entry): number {
  return gesture === 'point' ? 1 : noun === 'shore' ? 3 : 2;
}

/** Puts an entry down where the clicks fell. */
export function place(level: JsonObject, entry: Entry, marks: Mark[], catalogue: Catalogue, yawDegrees = 0): Edit {
  const { noun, title, given } = entry;
  if (noun === 'spline') return placeSpline(level, marks);
  const path = itemPath(noun);
  const schema = variantOf(schemaAt(level, path), given);
  if (noun === 'shore')
    return add(
      level,
      noun,
      marks.map((mark) => pointFor(schema.items || {}, mark)),
    );
  const fields: JsonObject = {
    id: idMaker(level)(noun === 'camp' ? `${title}-camp` : title),
    ...(yawDegrees !== 0 && { yawDegrees }),
    ...given,
    ...heightsFor(entry, marks[0], schema),
    ...(given === WALL ? wallBetween(marks) : placesFor(schema, marks)),
    ...(noun === 'wire' && { when: powerOf(level, marks[0]) }),
  };
  return add(level, noun, blankOf(schema, path, suggester(level, catalogue, marks[0].spot), fields));
}

function pointFor({ prefixItems: axes = [] }: Schema, { spot: [x, z], y }: Mark): number[] {
  return (axes.length > 2 ? [x, y, z] : [x, z]).map((metres, axis) => fit(axes[axis] ?? {}, metres));
}

function placesFor({ properties = {} }: Schema, marks: Mark[]): JsonObject {
  const { through, from, at, to } = properties;
  if (through) return { through: marks.map((mark) => pointFor(through.items || {}, mark)) };
  const start = { [from ? 'from' : 'at']: pointFor(from ?? at, marks[0]) };
  return marks.length > 1 ? { ...start, to: pointFor(to, marks[1]) } : start;
}

function wallBetween([{ spot: from }, { spot: to }]: Mark[]): JsonObject {
  const yawDegrees = fit({}, bearing(from, to));
  return {
    at: middleOf([from, to]).map((metres) => fit({}, metres)),
    ...(yawDegrees !== 0 && { yawDegrees }),
    lengthMetres: fit({ minimum: 0.1, maximum: 100 }, gap(from, to)),
  };
}

/** The heights that are absolute, and so depend on where a thing is put. */
function heightsFor({ noun, title }: Entry, { y, groundY }: Mark, { required = [] }: Schema): JsonObject {
  const above = (metres: number): number => fit({ multipleOf: 0.5 }, groundY + metres);
  if (noun === 'pool') return { surfaceMetres: above(1) };
  if (noun === 'room') return above(0) === 0 ? {} : { floorMetres: above(0) };
  if (required.includes('floorMetres')) return { floorMetres: above(title === 'basin' ? -LEDGE_METRES : LEDGE_METRES) };
  const rise = noun === 'landform' ? { terrace: 0, plateau: 8, gorge: -4 }[title] : undefined;
  if (rise !== undefined) return { heightMetres: above(rise) };
  return y - groundY > RAISED_METRES ? { elevationMetres: fit({}, y - groundY) } : {};
}

/** A line glows with what it starts at. */
function powerOf(level: JsonObject, { thing }: Mark): Json {
  const switches = switchesOf(level);
  const id = thing?.value.id as string;
  if (switches.size === 0) throw new Refusal('A wire glows with a prop, a camp or a signal. Place one first.');
  return switches.has(id) ? id : ([...switches.keys()].at(-1) as string);
}

/** A spline runs between two nodes. An end that is not on one gets a node of its own. */
function placeSpline(level: JsonObject, marks: Mark[]): Edit {
  const rounded = ({ spot }: Mark): number[] => spot.map((metres) => fit({}, metres));
  const [from, to] = [marks[0], marks[marks.length - 1]].map((mark) => {
    if (mark.thing?.noun === 'node') return mark.thing.value.id;
    level = add(level, 'node', { id: idMaker(level)('node'), at: rounded(mark), pastime: 'idle' }).level;
    return thingsIn(level, 'node').at(-1)?.value.id;
  });
  const through = marks.slice(1, -1).map(rounded);
  return add(level, 'spline', { from, to, ...(through.length > 0 && { through }) });
}
