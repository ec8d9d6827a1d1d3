import type { Heightfield } from '../../../content/heightfield.ts';
import { lerpAngle } from '../../../core/maths.ts';
import { Pool, sweep } from '../../../core/pool.ts';
import { fractional } from '../../../core/unboxed.ts';
import { lerpVec } from '../../../core/vector.ts';
import type { GameEvent } from '../../../sim/events.ts';
import type { Monster, WorldState } from '../../../sim/state.ts';
import type { Frame } from '../../view.ts';
import { isCompanion } from '../companion.ts';
import type { Batch } from './batch.ts';
import { Instance } from './instance.ts';
import type { Lookout } from './lookout.ts';
import { comeAndGo, faceOf, react } from './mannerisms.ts';
import { Puppet } from './puppet.ts';
import type { Repertoire } from './repertoire.ts';

/** A burn hurts several times a second, and a full flash for each would strobe. */
const BURN_FORCE = 0.2;
/** A full flash is kept for the player's own blows. */
const COMPANION_FORCE = 0.35;

/** How a species is drawn. */
export interface Casting {
  batch: Batch;
  repertoire: Repertoire;
}

/** Poses the monsters that can be seen, and adds them to their batches. */
export class Monsters {
  private readonly instance = new Instance();
  private readonly pool = new Pool(() => fractional(new Puppet()));
  private readonly puppets: Puppet[] = [];
  private readonly byId = new Map<number, Puppet>();
  private frameNumber = 0;

  constructor(
    private readonly castings: Pick<ReadonlyMap<string, Casting>, 'get'>,
    private readonly lookout: Lookout,
    private readonly heightfield: Heightfield,
  ) {}

  /** Notes which way a blow pushed a monster, for its flinch. */
  hurt({ source, target, direction, reaction }: GameEvent & { type: 'damaged' }, state: WorldState): void {
    const push = this.byId.get(target)?.push;
    if (!push) return;
    push.yaw = direction;
    push.force = reaction === 'burning' ? BURN_FORCE : isCompanion(state, source) ? COMPANION_FORCE : 1;
  }

  show(state: WorldState, frame: Frame): void {
    const { monsters } = state;
    this.frameNumber++;
    for (let i = 0; i < monsters.length; i++) this.showOne(monsters[i], state, frame);
    sweep(this.puppets, this.forgetIfUnseen, this.pool);
  }

  private readonly forgetIfUnseen = (puppet: Puppet): boolean =>
    puppet.posedInFrame !== this.frameNumber && this.byId.delete(puppet.id);

  private showOne(monster: Monster, state: WorldState, frame: Frame): void {
    const { instance, lookout } = this;
    const casting = this.castings.get(monster.kind);
    if (!casting) return;
    const { batch, repertoire } = casting;
    if (!this.place(monster, batch, frame)) return;
    const puppet = this.byId.get(monster.id) ?? this.takePuppet(monster);
    puppet.footing.follow(this.heightfield, monster.position, frame);
    instance.footing = puppet.footing;
    puppet.attire.dress(instance, monster, state, frame, puppet.posedInFrame === this.frameNumber - 1);
    instance.expression = repertoire.faces[faceOf(monster, frame.seconds)];
    puppet.pose(instance, monster, repertoire, frame, this.frameNumber);
    comeAndGo(instance, monster, frame);
    react(instance, monster, puppet.push, frame);
    lookout.show(batch, instance);
  }

  /** Says whether it can be seen there. */
  private place(monster: Monster, batch: Batch, frame: Frame): boolean {
    const { instance } = this;
    lerpVec(instance.position, monster.previousPosition, monster.position, frame.alpha);
    instance.yaw = lerpAngle(monster.previousYaw, monster.yaw, frame.alpha);
    instance.scale = monster.rules.scale;
    return this.lookout.spots(batch, instance);
  }

  private takePuppet({ id, position, rules }: Monster): Puppet {
    const puppet = this.pool.take().reset(id);
    puppet.footing.plant(this.heightfield, position, rules.radiusMetres);
    this.byId.set(id, puppet);
    this.puppets.push(puppet);
    return puppet;
  }
}
