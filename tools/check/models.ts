import { dataFile } from '../../src/content/check/data-files.ts';
import type { Content } from '../../src/content/content.ts';
import { fileOf } from '../../src/content/items/index.ts';
import { unknown } from '../../src/content/unknown.ts';
import { type Everything, within } from './everything.ts';

/** Every model that the data names must have a folder in `assets/models/`. */
export function checkModels({ content, modelNames }: Everything): string[] {
  return mentionsIn(content).flatMap(([file, path, model]) => {
    const fault = unknown('model', model ?? undefined, modelNames);
    return within(file, ...(path ? within(path, fault) : [fault]));
  });
}

type Mention = [file: string, path: string, model: string | null | undefined];

function mentionsIn(content: Content): Mention[] {
  const { fighters, village, items } = content;
  return [
    ...(['fighters', 'species', 'props'] as const).flatMap((folder) =>
      [...content[folder]].map(([kind, { model }]): Mention => [dataFile(`${folder}/${kind}`), 'model', model]),
    ),
    ...[...fighters].map(([kind, { glide }]): Mention => [dataFile(`fighters/${kind}`), 'glide.model', glide.model]),
    ...[...village.villagers.keys(), ...village.animals.keys()].map(
      (kind): Mention => [dataFile(`villagers/${kind}`), '', kind],
    ),
    ...[...items.list.values()].map((item): Mention => [fileOf(item), `${item.id}.gear.model`, item.gear?.model]),
  ];
}
