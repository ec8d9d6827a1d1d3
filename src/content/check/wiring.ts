import type { Level } from '../level.ts';
import type { Complaints } from './complaints.ts';

/** The fields in which a signal names what it waits for. */
export const SIGNAL_LISTS = ['all', 'any', 'none', 'order'] as const;

/** The ids of a level's props, and of the objects that carry traits. */
export function propIdsOf({ props, objects }: Level): Set<string> {
  return new Set([...props, ...objects.filter(({ traits }) => traits)].map(({ id }) => id));
}

/** Every name that a signal, a chest or a mechanism waits for must be something that can come on. */
export function checkWiring(level: Level, complaints: Complaints): void {
  const { props, objects, camps, signals, pools, wires } = level;
  const propIds = propIdsOf(level);
  const known = new Set([...propIds, ...camps.map(({ id }) => id)]);

  signals.forEach((signal, index) => {
    const path = ['signals', index];
    if (SIGNAL_LISTS.every((list) => signal[list].length === 0))
      complaints.add(path, 'A signal needs one of "all", "any", "none" and "order"');
    if (signal.withinTicks > 0 && signal.all.length + signal.order.length < 2)
      complaints.add([...path, 'withinTicks'], 'A time limit needs two or more in "all" or "order"');
    for (const list of SIGNAL_LISTS) {
      signal[list].forEach((id, place) => {
        const at = [...path, list, place];
        if (!known.has(id) && signals.some((other) => other.id === id))
          complaints.add(at, `A signal can only wait for those before it in the list, and "${id}" is not`);
        else if (!complaints.expect(at, 'prop, camp or earlier signal', id, known)) return;
        else if (list === 'order' && !propIds.has(id))
          complaints.add(at, `Only props can be in an order, and "${id}" is none`);
        else if (signal[list].indexOf(id) < place) complaints.add(at, `"${id}" is listed twice`);
      });
    }
    known.add(signal.id);
  });

  for (const [list, things] of Object.entries({ props, objects, pools, wires })) {
    things.forEach((thing, index) => {
      if ('when' in thing) complaints.expect([list, index, 'when'], 'prop, camp or signal', thing.when, known);
    });
  }
}
