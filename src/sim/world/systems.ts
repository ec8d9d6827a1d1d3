import type { Brain } from '../monsters/brain.ts';
import type { Party } from '../party/party.ts';
import type { Physics } from '../physics/physics.ts';
import type { Props } from '../props/props.ts';
import type { Site } from './site.ts';

/** A site with the systems that move its bodies: what items, quests and dungeons are built on. */
export interface Systems extends Site {
  readonly seed: number;
  readonly terrain: Physics;
  readonly brain: Brain;
  readonly party: Party;
  readonly props: Props;
}
