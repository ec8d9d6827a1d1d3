import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import type { Plugin } from 'vite';
import { ROOT } from '../paths.ts';

const PREFIX = 'game-icon:';
const ITEM_ICONS = 'item-icons';
const ITEM_LISTS = join(ROOT, 'assets/data/items/list');

/** An icon's SVG path data, or `null` if there is none of that name made of a single path. */
export function gameIconPath(name: string): string | null {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const paths = [...(icons[name]?.body ?? '').matchAll(/ d="([^"]+)"/g)];
  return paths.length === 1 ? paths[0][1] : null;
}

/** The content check reports what is wrong with these files. */
function itemIconsIn(file: string): [string, object][] {
  const items: Record<string, { icon: string; colours: string[] }> =
    parse(new TextDecoder().decode(readFileSync(file))) ?? {};
  return Object.entries(items).map(([id, { icon, colours }]) => [id, { path: gameIconPath(icon) ?? '', colours }]);
}

/**
 * `import sword from 'game-icon:broadsword'` gives that icon's SVG path data, so only the icons in use are bundled.
 * `item-icons` has those that items name.
 */
export function gameIconsPlugin(): Plugin {
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(PREFIX) || id === ITEM_ICONS ? `\0${id}` : null),
    load(id) {
      if (id === `\0${ITEM_ICONS}`) {
        const files = readdirSync(ITEM_LISTS)
          .filter((file) => file.endsWith('.json'))
          .map((file) => join(ITEM_LISTS, file));
        for (const file of files) this.addWatchFile(file);
        return `export default ${JSON.stringify(Object.fromEntries(files.flatMap(itemIconsIn)))};`;
      }
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const name = id.slice(PREFIX.length + 1);
      const path = gameIconPath(name) ?? this.error(`game-icons has no icon "${name}" made of a single path`);
      return `export default ${JSON.stringify(path)};`;
    },
  };
}
