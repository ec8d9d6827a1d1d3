import { z } from 'zod';
import { daylightSchema } from '../daylight.ts';
import { boonsSchema, cursesSchema, descentSchema } from '../descent/index.ts';
import { name } from '../fields.ts';
import { fighterSchema } from '../fighter.ts';
import { growthSchema, itemSchema, setsSchema } from '../items/item.ts';
import { chestsSchema } from '../items/loot.ts';
import { propKindSchema } from '../props.ts';
import { chatterSchema, questSchema } from '../quests/quest.ts';
import { reactionRulesSchema } from '../reactions.ts';
import { speciesSchema } from '../species.ts';
import { statRulesSchema } from '../stats.ts';
import { tradesSchema } from '../trades/index.ts';
import { noSuch } from '../unknown.ts';
import { villagerSchema } from '../village/index.ts';
import type { Findings } from './findings.ts';

/** The files of `assets/data/` of which there is exactly one, by name. */
export const SINGLE_FILES = {
  stats: statRulesSchema,
  reactions: reactionRulesSchema,
  daylight: daylightSchema,
  trades: tradesSchema,
  chatter: chatterSchema,
  descent: descentSchema,
  'descent-boons': boonsSchema,
  'descent-curses': cursesSchema,
  'items/sets': setsSchema,
  'items/growth': growthSchema,
  'items/chests': chestsSchema,
};

/** The folders in which every file is of one kind. */
export const FOLDERS = {
  fighters: fighterSchema,
  species: speciesSchema,
  props: propKindSchema,
  villagers: villagerSchema,
  quests: questSchema,
  'items/list': z.record(name, itemSchema),
};

type Single = keyof typeof SINGLE_FILES;
type Folder = keyof typeof FOLDERS;

/** The path of a data file, such as `species/slime`. */
export const dataFile = (key: string): string => `assets/data/${key}.json`;

/** Reads the files of `assets/data/` through their schemas. What is wrong goes to the findings, and gets a stand-in. */
export class DataFiles {
  /** `keys` are such as `species/slime`, and `read` takes a file's path. */
  constructor(
    readonly findings: Findings,
    private readonly keys: readonly string[],
    private readonly read: (file: string) => Uint8Array,
  ) {
    for (const key of keys) {
      const fault = strayFault(key);
      if (fault) findings.refuse(dataFile(key), fault);
    }
  }

  open(key: string): unknown {
    return this.findings.open(dataFile(key), () => this.read(dataFile(key)));
  }

  one<Key extends Single>(key: Key): z.output<(typeof SINGLE_FILES)[Key]> {
    return this.parse(key, SINGLE_FILES[key]);
  }

  /** Every file of a folder, by its name. */
  each<Key extends Folder>(folder: Key, required: string[] = []): Map<string, z.output<(typeof FOLDERS)[Key]>> {
    const names = [...new Set([...required, ...this.namesIn(folder)])];
    return new Map(names.map((each) => [each, this.parse(`${folder}/${each}`, FOLDERS[folder])]));
  }

  namesIn(folder: Folder): string[] {
    const inside = this.keys.filter((key) => key.startsWith(`${folder}/`) && !strayFault(key));
    return inside.map((key) => key.slice(folder.length + 1)).sort();
  }

  private parse<Value>(key: string, schema: z.ZodType): Value {
    return this.findings.read(dataFile(key), schema, this.open(key)) as Value;
  }
}

/** A file that nothing would read, or could name, is a mistake. */
function strayFault(key: string): string | null {
  if (Object.hasOwn(SINGLE_FILES, key)) return null;
  const slash = key.lastIndexOf('/');
  const [folder, base] = [key.slice(0, Math.max(slash, 0)), key.slice(slash + 1)];
  if (Object.hasOwn(FOLDERS, folder)) return nameFault(base);
  const places = [...Object.keys(SINGLE_FILES), ...Object.keys(FOLDERS).map((each) => `${each}/${base}`)];
  return `Nothing reads this file. ${noSuch('kind of data', key, places)}`;
}

/** What is wrong with a file's name, which is the id of what it defines. */
export function nameFault(base: string): string | null {
  const issue = name.safeParse(base).error?.issues[0];
  return issue ? `A file's name is its id. ${issue.message}` : null;
}
