import { z } from 'zod';
import { outlineSchema } from '../../src/content/check/bestiary.ts';
import { dataFile, FOLDERS, SINGLE_FILES } from '../../src/content/check/data-files.ts';
import { levelSchema } from '../../src/content/level.ts';
import { stringsSchema } from '../check/strings.ts';
import { Comments } from './comments.ts';

export const SCHEMAS_FOLDER = 'schemas';

type Json = z.core.JSONSchema.JSONSchema;

/** By the ending of a field's name. */
const UNITS: [RegExp, string][] = [
  [/metresPerSecond$/i, 'Metres a second'],
  [/degreesPerSecond$/i, 'Degrees a second'],
  [/metres$/i, 'Metres'],
  [/degrees$/i, 'Degrees'],
  [/ticks$/i, 'Ticks, 60 to a second'],
  [/seconds$/i, 'Seconds'],
  [/share$/i, 'A share, where 1 is all'],
  [/[a-z]Scale$/, 'A multiple'],
];
const LONGEST_DEFAULT = 40;

/** Each kind of content file: the name of its JSON Schema, and the files that it is for. */
export const KINDS: { name: string; files: string; schema: z.ZodType }[] = [
  { name: 'level', files: 'levels/*.json', schema: levelSchema },
  ...Object.entries(FOLDERS).map(([key, schema]) => ({
    name: key.replace('/', '-'),
    files: dataFile(`${key}/*`),
    schema,
  })),
  ...Object.entries(SINGLE_FILES).map(([key, schema]) => ({
    name: key.replace('/', '-'),
    files: dataFile(key),
    schema,
  })),
  { name: 'strings', files: 'assets/strings/**/*.json', schema: stringsSchema },
];

export const schemaFile = (name: string): string => `${SCHEMAS_FOLDER}/${name}.schema.json`;

/** The JSON Schema of every kind of file, by its path. Draft 7 is what editors know best. */
export function jsonSchemas(): Map<string, Json> {
  const comments = new Comments('src/content');
  const convert = (schema: z.ZodType): Json => {
    const json = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
    describe(json, comments);
    return json;
  };
  return new Map(
    KINDS.map(({ name, files, schema }) => {
      const json = name === 'species' ? asWritten(convert(schema), convert(outlineSchema)) : convert(schema);
      const properties = { $schema: { type: 'string' as const }, ...json.properties };
      const propertyNames = json.propertyNames && { anyOf: [{ const: '$schema' }, json.propertyNames as Json] };
      return [schemaFile(name), shareRepeats({ title: `Fivefold: ${files}`, ...json, properties, propertyNames })];
    }),
  );
}

function eachObject(json: unknown, visit: (object: Json) => void): void {
  if (typeof json !== 'object' || json === null) return;
  for (const [key, value] of Object.entries(json)) if (key !== 'default') eachObject(value, visit);
  if (!Array.isArray(json)) visit(json as Json);
}

/** Gives each field its hover text: its comment, its unit, its range and its default. */
function describe(json: Json, comments: Comments): void {
  eachObject(json, (object) => {
    for (const bound of ['minimum', 'maximum'] as const)
      if (Math.abs(Number(object[bound])) === Number.MAX_SAFE_INTEGER) delete object[bound];
    if (object.type !== 'object') return;
    const fields = Object.entries(object.properties ?? {}) as [string, Json][];
    for (const [key, field] of fields) {
      const facts = [UNITS.find(([ending]) => ending.test(key))?.[1], rangeOf(field), defaultOf(field)];
      const words = [
        comments.of(
          key,
          fields.map(([each]) => each),
        ),
        ...facts.map((fact) => fact && `${fact}.`),
      ];
      const description = words.filter(Boolean).join(' ');
      if (description) field.description = description;
    }
  });
}

function rangeOf({ minimum, exclusiveMinimum, maximum }: Json): string | undefined {
  const least =
    minimum === undefined ? exclusiveMinimum !== undefined && `Above ${exclusiveMinimum}` : `From ${minimum}`;
  return least ? `${least}${maximum === undefined ? '' : `, up to ${maximum}`}` : undefined;
}

function defaultOf(field: Json): string | undefined {
  const text = JSON.stringify(field.default);
  return text && text.length <= LONGEST_DEFAULT && !/^(\[\]|\{\})$/.test(text) ? `By default ${text}` : undefined;
}

/** A species' file may be a variant: any field of its objects may be left out, or be `null` to remove it. */
function asWritten(species: Json, outline: Json): Json {
  const loosen = ({ required: _, properties, ...json }: Json): Json => {
    const fields = Object.entries(properties ?? {}) as [string, Json][];
    const loose = fields.map(([key, field]) => [key, orNull(field.type === 'object' ? loosen(field) : field)]);
    const { additionalProperties: others } = json;
    return {
      ...json,
      properties: Object.fromEntries(loose),
      additionalProperties: typeof others === 'object' ? orNull(loosen(others)) : others,
    };
  };
  const orNull = ({ description, ...json }: Json): Json => ({ description, anyOf: [json, { type: 'null' }] });
  const own = outline.properties as Record<string, Json>;
  const { $schema, ...loose } = loosen(species);
  const moreAttacks = { ...(species.properties?.attacks as Json), description: own.moreAttacks.description };
  const variant = { ...loose, properties: { ...loose.properties, moreAttacks } };
  const elite = orNull({ ...variant, description: own.elite.description });
  const whole = { $schema, ...variant, properties: { extends: own.extends, ...variant.properties, elite } };
  return { ...whole, anyOf: [{ required: species.required }, { required: ['extends'] }] };
}

/** Moves each object that occurs more than once, such as a blow, to `definitions`. A fighter's schema is then a tenth of the size. */
function shareRepeats(root: Json): Json {
  const json: Json = JSON.parse(JSON.stringify(root));
  const definitions: Record<string, Json> = {};
  const seen = new Map<string, { name: string; uses: Json[] }>();
  const walk = (value: unknown, key: string): void => {
    if (typeof value !== 'object' || value === null) return;
    const object = value as Json;
    if (object.type === 'object' && object.properties && object !== json) {
      const { description: _, default: __, ...body } = object;
      const entry = seen.get(JSON.stringify(body)) ?? { name: key, uses: [] };
      seen.set(JSON.stringify(body), entry);
      if (entry.uses.push(object) > 1) return;
    }
    for (const [each, inner] of Object.entries(value))
      if (each !== 'default')
        walk(inner, /^(\d+|items|anyOf|oneOf|properties|additionalProperties)$/.test(each) ? key : each);
  };
  walk(json, 'entry');
  for (const { name, uses } of [...seen.values()].filter((entry) => entry.uses.length > 1)) {
    const unique = name in definitions ? `${name}${Object.keys(definitions).length}` : name;
    const { description: _, default: __, ...body } = uses[0];
    definitions[unique] = body;
    for (const use of uses) {
      for (const key of Object.keys(body)) delete use[key];
      // In draft 7 a reference would hide the description beside it.
      use.allOf = [{ $ref: `#/definitions/${unique}` }];
    }
  }
  return Object.keys(definitions).length > 0 ? { ...json, definitions } : json;
}
