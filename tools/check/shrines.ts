import type { Everything } from './everything.ts';
import { unknownItem } from './items.ts';

/** A shrine's monsters and rewards must exist, it must have a way out, and a won trial must be remembered. */
export function checkShrines({ content, levels }: Everything): string[] {
  return [...levels.values()].flatMap(({ file, level: { shrine, objects, signals } }) => {
    if (!shrine) return [];
    const { waves, prize } = shrine.trial;
    const faults = [
      ...Object.keys(shrine.reward.items ?? {}).map((id) => ['reward.items', unknownItem(content, id)]),
      ...waves
        .flat()
        .map(({ species }) => ['trial.waves', !content.species.has(species) && `There is no species "${species}"`]),
      [
        'trial.prize',
        !signals.some(({ all, puzzle }) => puzzle && all.includes(prize)) && `No puzzle's signal waits for "${prize}"`,
      ],
      ['altar', !objects.some(({ kind }) => kind === 'gate') && 'A shrine needs a gate, to leave by'],
    ];
    return faults.filter(([, fault]) => fault).map(([path, fault]) => `${file}: shrine.${path}: ${fault}`);
  });
}
