import type { Content } from './content.ts';
import { questsOf } from './quests/index.ts';

/** The resource that holds all of `assets/data/`, checked and with its defaults filled in, so that a page need only read it. */
export const CONTENT_KEY = 'data/content';

type Fields = Record<string, unknown>;

interface Digest {
  /** The keys that lead to each `Map`, which is written as its entries. */
  maps: string[][];
  content: Fields;
}

export function encodeContent(content: Content): Uint8Array {
  const { list, chatter } = content.quests;
  const plain = { ...content, quests: { list, chatter } };
  const digest: Digest = { maps: mapsIn(plain, []), content: plain };
  return new TextEncoder().encode(JSON.stringify(digest, (_, value) => (value instanceof Map ? [...value] : value)));
}

export function decodeContent(bytes: Uint8Array): Content {
  const { maps, content }: Digest = JSON.parse(new TextDecoder().decode(bytes));
  for (const path of maps) {
    const holder = path.slice(0, -1).reduce((fields, key) => fields[key] as Fields, content);
    const key = path[path.length - 1];
    holder[key] = new Map(holder[key] as [string, unknown][]);
  }
  const { quests } = content as unknown as Content;
  return { ...(content as unknown as Content), quests: questsOf(quests.list, quests.chatter) };
}

function mapsIn(value: unknown, path: string[]): string[][] {
  if (value instanceof Map) return [path];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) => mapsIn(each, [...path, key]));
}
