import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { VillagePlan } from '../../src/content/village/places.ts';
import { nodeIndex } from '../../src/content/village/walks.ts';
import { ROOT } from '../paths.ts';
import type { Everything } from './everything.ts';

const STRINGS = 'assets/strings/village.en.json';

export function checkVillage({ content, levels, modelNames }: Everything): string[] {
  const named = [...content.village.villagers.keys()];
  const kinds = [...named, ...content.village.animals.keys()];
  const strings = JSON.parse(readFileSync(join(ROOT, STRINGS), 'utf8'));
  return [
    ...named.flatMap((kind) => {
      const missing = [`villager.${kind}`, `villager.${kind}.role`].filter((key) => !(key in strings));
      return missing.map((key) => `assets/data/villagers/${kind}.json: There is no "${key}" in ${STRINGS}`);
    }),
    ...kinds.flatMap((kind) =>
      modelNames.includes(kind)
        ? []
        : `assets/data/villagers/${kind}.json: There is no model "${kind}" in assets/models`,
    ),
    ...[...levels.values()].flatMap(({ file, level }) =>
      checkPlan(level.village, kinds).map((problem) => `${file}: village.${problem}`),
    ),
  ];
}

/** What a plan's schema cannot see: unknown or repeated names, and haunts that no curve leads to. */
export function checkPlan(plan: VillagePlan, kinds: readonly string[]): string[] {
  const { people, nodes, curves } = plan;
  const unknownNode = (place: string, id: string): string[] =>
    nodeIndex(plan, id) < 0 ? [`${place}: There is no node "${id}"`] : [];
  return [
    ...nodes.flatMap(({ id }, index) =>
      nodeIndex(plan, id) < index ? `nodes[${index}].id: "${id}" is used twice` : [],
    ),
    ...curves.flatMap(({ from, to }, index) => [
      ...unknownNode(`curves[${index}].from`, from),
      ...unknownNode(`curves[${index}].to`, to),
      ...(from === to ? [`curves[${index}].to: A curve joins two different nodes`] : []),
    ]),
    ...people.flatMap(({ kind, at, haunts }, index) => {
      const place = `people[${index}]`;
      if (!kinds.includes(kind)) return `${place}.kind: There is no villager "${kind}". There are: ${kinds.join(', ')}`;
      if (people.findIndex((other) => other.kind === kind) < index) return `${place}.kind: "${kind}" is placed twice`;
      if (!at === !haunts) return `${place}: Give it either a post, "at", or "haunts"`;
      if (!haunts) return [];
      const unknown = haunts.flatMap((id) => unknownNode(`${place}.haunts`, id));
      if (unknown.length > 0) return unknown;
      return cutOff(plan, haunts).map(
        (id) => `${place}.haunts: No curves among its haunts lead from "${haunts[0]}" to "${id}"`,
      );
    }),
  ];
}

function cutOff({ curves }: VillagePlan, haunts: readonly string[]): string[] {
  const reached = new Set([haunts[0]]);
  for (const id of reached) {
    for (const { from, to } of curves) {
      const other = from === id ? to : to === id ? from : '';
      if (haunts.includes(other)) reached.add(other);
    }
  }
  return haunts.filter((id) => !reached.has(id));
}
