import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const PREFIX = 'game-icon:';

/** `import sword from 'game-icon:broadsword'` gives that icon's SVG path data, so only the icons in use are bundled. */
export function gameIconsPlugin(): Plugin {
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const name = id.slice(PREFIX.length + 1);
      const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
      const paths = [...(icons[name]?.body ?? '').matchAll(/ d="([^"]+)"/g)];
      if (paths.length !== 1) return this.error(`game-icons has no icon "${name}" made of a single path`);
      return `export default ${JSON.stringify(paths[0][1])};`;
    },
  };
}
