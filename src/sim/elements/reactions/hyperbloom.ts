import { distance } from '../../../core/vector.ts';
import type { Battlefield } from '../../battlefield.ts';
import type { Actor, Team } from '../../state.ts';
import { announceAtCore, type Dose } from '../contact.ts';
import { schedule } from '../sequels.ts';
import type { Core } from '../state.ts';

const near: Actor[] = [];

/** Lightning turns a core into a shot that homes on the nearest foe. With none in reach, it falls back where it lay. */
export function hyperbloom(field: Battlefield, core: Core, dose: Dose): void {
  const target = nearestFoe(field, core, dose.source.against);
  announceAtCore(field, 'hyperbloom', core, dose);
  const shot = schedule(
    field,
    'hyperbloom',
    'damage',
    field.content.reactions.hyperbloom.flightTicks,
    dose.source,
    core,
  );
  shot.direction = dose.direction;
  if (target) shot.bearerId = target.id;
}

function nearestFoe(field: Battlefield, core: Core, team: Team): Actor | undefined {
  const { seekMetres } = field.content.reactions.hyperbloom;
  field.crowd.within(core.position, seekMetres, near);
  let nearest: Actor | undefined;
  let nearestMetres = seekMetres;
  for (let i = 0; i < near.length; i++) {
    const metres = distance(core.position, near[i].position);
    if (near[i].team !== team || metres > nearestMetres) continue;
    nearest = near[i];
    nearestMetres = metres;
  }
  return nearest;
}
