import type { Content } from '../content.ts';
import { fileOf, type ItemsContent } from '../items/index.ts';
import type { Item } from '../items/item.ts';
import { HERO_KIND } from '../load.ts';
import { type QuestsContent, questsOf } from '../quests/index.ts';
import { type Quest, questSchema } from '../quests/quest.ts';
import type { VillageContent } from '../village/index.ts';
import { readBestiary } from './bestiary.ts';
import type { DataFiles } from './data-files.ts';

/** Everything in `assets/data/`. It is fit to play only if the files' findings are empty. */
export function readContent(files: DataFiles): Content {
  return {
    stats: files.one('stats'),
    reactions: files.one('reactions'),
    daylight: files.one('daylight'),
    fighters: files.each('fighters', [HERO_KIND]),
    species: readBestiary(files),
    props: files.each('props'),
    items: readItems(files),
    trades: files.one('trades'),
    village: readVillage(files),
    quests: readQuests(files),
    descent: { ...files.one('descent'), boons: files.one('descent-boons'), curses: files.one('descent-curses') },
  };
}

function readItems(files: DataFiles): ItemsContent {
  const list = new Map<string, Item>();
  for (const [file, entries] of files.each('items/list')) {
    for (const [id, entry] of Object.entries(entries)) {
      const item = { ...entry, id, file };
      const twin = list.get(id);
      if (twin) files.findings.add(fileOf(item), { path: [id], message: `${fileOf(twin)} has this item too` });
      else list.set(id, item);
    }
  }
  return { list, sets: files.one('items/sets'), growth: files.one('items/growth'), chests: files.one('items/chests') };
}

function readVillage(files: DataFiles): VillageContent {
  const all = [...files.each('villagers')];
  return {
    villagers: new Map(all.filter(([, { deed }]) => deed !== 'none')),
    animals: new Map(all.filter(([, { deed }]) => deed === 'none')),
  };
}

function readQuests(files: DataFiles): QuestsContent {
  const rank = ({ line }: Quest): number => questSchema.shape.line.options.indexOf(line);
  const list = [...files.each('quests')].map(([id, quest]) => ({ id, ...quest })).sort((a, b) => rank(a) - rank(b));
  return questsOf(list, files.one('chatter'));
}
