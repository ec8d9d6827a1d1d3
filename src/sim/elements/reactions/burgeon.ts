import type { Battlefield } from '../../battlefield.ts';
import { announceAtCore, type Dose } from '../contact.ts';
import { schedule } from '../sequels.ts';
import type { Core } from '../state.ts';

/** Fire bursts a core at once, and harder. */
export function burgeon(field: Battlefield, core: Core, dose: Dose): void {
  announceAtCore(field, 'burgeon', core, dose);
  schedule(field, 'burgeon', 'damage', field.content.reactions.burgeon.delayTicks, dose.source, core);
}
