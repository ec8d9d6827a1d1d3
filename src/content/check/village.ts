import type { VillagePlan } from '../village/places.ts';
import type { Complaints } from './complaints.ts';

/** What a plan's schema cannot see: unknown or repeated names, and haunts that no curve leads to. */
export function checkVillage(plan: VillagePlan, kinds: ReadonlySet<string>, complaints: Complaints): void {
  const { people, nodes, curves } = plan;
  const nodeIds = new Set<string>();
  complaints.expectUnique(['village', 'nodes'], nodes, 'id', nodeIds);
  complaints.expectUnique(['village', 'people'], people, 'kind');
  curves.forEach((curve, index) => {
    const path = ['village', 'curves', index];
    for (const end of ['from', 'to'] as const) complaints.expect([...path, end], 'node', curve[end], nodeIds);
    if (curve.from === curve.to) complaints.add([...path, 'to'], 'A curve joins two different nodes');
  });
  const isJoinedUp = curves.every(({ from, to }) => nodeIds.has(from) && nodeIds.has(to));
  people.forEach(({ kind, at, haunts }, index) => {
    const path = ['village', 'people', index];
    complaints.expect([...path, 'kind'], 'villager', kind, kinds);
    if (!at === !haunts) complaints.add(path, 'Give it either a post, "at", or "haunts"');
    const found = haunts?.filter((id, rank) => complaints.expect([...path, 'haunts', rank], 'node', id, nodeIds));
    if (!haunts || found?.length !== haunts.length || !isJoinedUp) return;
    for (const id of cutOff(plan, haunts))
      complaints.add([...path, 'haunts'], `No curves among its haunts lead from "${haunts[0]}" to "${id}"`);
  });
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
