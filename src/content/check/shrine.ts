import type { Content } from '../content.ts';
import type { Level } from '../level.ts';
import type { Complaints } from './complaints.ts';
import { propIdsOf } from './wiring.ts';

/** A shrine's props, monsters and rewards must exist, it must have a way out, and a won trial must be remembered. */
export function checkShrine(level: Level, { species, items }: Content, complaints: Complaints): void {
  if (!level.shrine) return;
  const { altar, checkpoints, trial, reward } = level.shrine;
  const propIds = propIdsOf(level);
  const expectProp = (id: string, ...path: PropertyKey[]): boolean =>
    complaints.expect(['shrine', ...path], 'prop', id, propIds);
  expectProp(altar, 'altar');
  expectProp(trial.seal, 'trial', 'seal');
  for (const [index, id] of checkpoints.entries()) expectProp(id, 'checkpoints', index);
  const isRemembered = level.signals.some(({ all, puzzle }) => puzzle && all.includes(trial.prize));
  if (expectProp(trial.prize, 'trial', 'prize') && !isRemembered)
    complaints.add(['shrine', 'trial', 'prize'], `No puzzle's signal waits for "${trial.prize}"`);

  complaints.expectKeys(['shrine', 'reward', 'items'], 'item', reward.items, items.list);
  for (const [wave, challengers] of trial.waves.entries()) {
    for (const [rank, { species: kind }] of challengers.entries()) {
      const path = ['shrine', 'trial', 'waves', wave, rank, 'species'];
      complaints.expect(path, 'species', kind, species);
      if (species.get(kind)?.temper === 'inert')
        complaints.add(path, `"${kind}" never falls, so the trial could not be won`);
    }
  }
  if (!level.objects.some(({ kind }) => kind === 'gate'))
    complaints.add(['objects'], 'A shrine needs a gate, to leave by');
}
