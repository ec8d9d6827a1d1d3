import { z } from 'zod';
import type { Camp } from '../../content/camp.ts';
import type { Content } from '../../content/content.ts';
import { itemsIn } from '../../content/items/loot.ts';
import type { Station } from '../../content/trades/index.ts';
import { lootLevel } from '../items/loot.ts';
import type { CampState, Character, Fixture, WorldState } from '../state.ts';
import { personNamed } from '../village/people.ts';

/** What the monster finder looks for. */
export const quarrySchema = z.strictObject({ kind: z.enum(['species', 'item']), name: z.string().max(100) });
export type Quarry = z.output<typeof quarrySchema>;

interface Scene {
  readonly content: Content;
  readonly state: WorldState;
}

/** Where a quarry is to be had in this level. `patches` are herbs and ore. */
export interface Sources {
  camps: CampState[];
  patches: Fixture[];
  /** For an item that is nowhere in the wild: who sells or makes it. */
  keeper?: { station: Station; person: Character };
}

/** The items that a camp's monsters may drop at its level. */
export function dropsOf({ species, items }: Content, { members, level }: Camp): string[] {
  const ids = members.flatMap((member) => {
    const plain = species.get(member.species);
    const elite = member.elite ? plain?.elite : undefined;
    const loot = (elite ?? plain)?.loot;
    return loot ? itemsIn(loot, lootLevel(items.growth, level, elite !== undefined)) : [];
  });
  return [...new Set(ids)];
}

const yieldOf = ({ rules }: Fixture): string[] => (rules.kind === 'herb' || rules.kind === 'ore' ? [rules.item] : []);

/** What each station gives, in the order that they are tried. */
function waresOf({ trades, items }: Content): [Station, string[]][] {
  return [
    ['shop', [...trades.shop.stock.keys()]],
    ['smithy', [...trades.forging.keys()]],
    ['bench', [...trades.cooking.keys(), ...[...items.list.values()].flatMap(({ next }) => next ?? [])]],
  ];
}

/** All that can be looked for of a kind, by name. */
export function catalogue({ content, state }: Scene, kind: Quarry['kind']): Map<string, Sources> {
  const all = new Map<string, Sources>();
  const entry = (name: string): Sources =>
    all.get(name) ?? (all.set(name, { camps: [], patches: [] }).get(name) as Sources);
  for (const camp of state.camps) {
    const names =
      kind === 'item' ? dropsOf(content, camp.rules) : new Set(camp.rules.members.map(({ species }) => species));
    for (const name of names) entry(name).camps.push(camp);
  }
  if (kind === 'species') return all;
  for (const fixture of state.fixtures) for (const name of yieldOf(fixture)) entry(name).patches.push(fixture);
  for (const [station, wares] of waresOf(content)) {
    const person = personNamed(state, content.trades.keepers[station]);
    for (const name of wares) if (person && !all.has(name)) entry(name).keeper = { station, person };
  }
  return all;
}

export function sourcesOf(scene: Scene, quarry: Quarry | null): Sources {
  return (quarry && catalogue(scene, quarry.kind).get(quarry.name)) || { camps: [], patches: [] };
}

/** Whether the finder has anywhere to lead for a quarry. */
export function canFind(scene: Scene, { kind, name }: Quarry): boolean {
  return catalogue(scene, kind).has(name);
}
