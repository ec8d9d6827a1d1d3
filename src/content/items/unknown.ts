import { noSuch } from '../unknown.ts';
import type { ItemsContent } from './index.ts';

/** The complaint about an id that names no item, or `null`. */
export function unknownItem({ list }: ItemsContent, id: string): string | null {
  return list.has(id) ? null : noSuch('item', id, list.keys());
}
