import type { Level } from './level.ts';
import type { Complaint } from './parse.ts';
import { checkWiring } from './wiring-checks.ts';

/** What a level's schema cannot see: repeated ids, unknown species, loose wiring, and places beyond the edge. */
export function checkLevel(level: Level, speciesNames: readonly string[]): Complaint[] {
  const complaints: Complaint[] = [];
  const half = level.landscape.sizeMetres / 2;
  const checkPlace = (path: PropertyKey[], x: number, z: number): void => {
    if (Math.max(Math.abs(x), Math.abs(z)) < half) return;
    complaints.push({ path, message: `This is outside the level, which runs from ${-half} to ${half} m` });
  };

  const ids = new Set<string>();
  for (const list of ['camps', 'objects', 'platforms', 'props', 'signals'] as const) {
    level[list].forEach((thing, index) => {
      if (ids.has(thing.id)) complaints.push({ path: [list, index, 'id'], message: `"${thing.id}" is used twice` });
      ids.add(thing.id);
      if ('at' in thing) checkPlace([list, index, 'at'], ...thing.at);
      else if ('from' in thing)
        for (const end of ['from', 'to'] as const) checkPlace([list, index, end], thing[end][0], thing[end][2]);
    });
  }
  level.landscape.structures.forEach(({ id, at }, index) => {
    const path = ['landscape', 'structures', index];
    if (ids.has(id)) complaints.push({ path: [...path, 'id'], message: `"${id}" is used twice` });
    ids.add(id);
    checkPlace([...path, 'at'], ...at);
  });
  checkPlace(['start', 'at'], ...level.start.at);

  level.camps.forEach((camp, campIndex) => {
    camp.members.forEach(({ species }, index) => {
      if (speciesNames.includes(species)) return;
      const message = `There is no species "${species}". There are: ${speciesNames.join(', ')}`;
      complaints.push({ path: ['camps', campIndex, 'members', index, 'species'], message });
    });
  });
  level.dryGrass.forEach(({ at }, index) => {
    checkPlace(['dryGrass', index, 'at'], ...at);
  });
  return [...complaints, ...checkWiring(level)];
}
