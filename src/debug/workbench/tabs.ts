import type { Bench } from './bench.ts';
import type { Tool } from './tool.ts';

/** A tool, made when its tab is first shown. */
export interface Tab {
  name: string;
  title: string;
  create(): Tool | Promise<Tool>;
}

/** A folder of src/debug with a `tool.tsx` that exports `createTool` is a tab, fetched when it is first shown. */
const PLUGGED = import.meta.glob<{ createTool(bench: Bench): Tool | Promise<Tool> }>('../*/tool.tsx');
const TITLES: Record<string, string> = { editor: 'Edit' };

export function pluggedTabs(bench: Bench): Tab[] {
  return Object.entries(PLUGGED).map(([path, load]) => {
    const name = path.split('/')[1];
    const title = TITLES[name] ?? name[0].toUpperCase() + name.slice(1);
    return { name, title, create: async () => (await load()).createTool(bench) };
  });
}
