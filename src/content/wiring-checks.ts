import type { Level } from './level.ts';
import type { Complaint } from './parse.ts';

const LISTS = ['all', 'any', 'none', 'order'] as const;

/** Every name that a signal, a chest or a mechanism waits for must be something that can come on. */
export function checkWiring({ props, objects, camps, signals, pools, wires, shrine }: Level): Complaint[] {
  const complaints: Complaint[] = [];
  const propIds = new Set([...props, ...objects.filter(({ traits }) => traits)].map(({ id }) => id));
  const known = new Set([...propIds, ...camps.map(({ id }) => id)]);

  signals.forEach((signal, index) => {
    const path = ['signals', index];
    if (LISTS.every((list) => signal[list].length === 0))
      complaints.push({ path, message: 'A signal needs one of "all", "any", "none" and "order"' });
    if (signal.withinTicks > 0 && signal.all.length + signal.order.length < 2)
      complaints.push({
        path: [...path, 'withinTicks'],
        message: 'A time limit needs two or more in "all" or "order"',
      });
    for (const list of LISTS) {
      signal[list].forEach((id, place) => {
        const complain = (message: string): void => void complaints.push({ path: [...path, list, place], message });
        if (!known.has(id)) complain(`There is no prop, camp or earlier signal "${id}"`);
        else if (list === 'order' && !propIds.has(id)) complain(`Only props can be in an order, and "${id}" is none`);
        else if (signal[list].indexOf(id) < place) complain(`"${id}" is listed twice`);
      });
    }
    known.add(signal.id);
  });

  for (const [list, things] of Object.entries({ props, objects, pools, wires })) {
    things.forEach((thing, index) => {
      const when = 'when' in thing ? thing.when : undefined;
      if (when !== undefined && !known.has(when))
        complaints.push({ path: [list, index, 'when'], message: `There is no prop, camp or signal "${when}"` });
    });
  }
  if (!shrine) return complaints;
  const { altar, checkpoints, trial } = shrine;
  const named: [PropertyKey[], string][] = [
    [['altar'], altar],
    [['trial', 'seal'], trial.seal],
    [['trial', 'prize'], trial.prize],
    ...checkpoints.map((id, index): [PropertyKey[], string] => [['checkpoints', index], id]),
  ];
  for (const [path, id] of named)
    if (!propIds.has(id)) complaints.push({ path: ['shrine', ...path], message: `There is no prop "${id}"` });
  return complaints;
}
