import { radians, wrapAngle } from '../../core/maths.ts';
import { copyVec, distance } from '../../core/vector.ts';
import { heal } from '../combat/body.ts';
import { switchOn } from '../props/phases.ts';
import { type Prop, propNamed } from '../props/state.ts';
import { heroOf } from '../state.ts';
import type { Systems } from '../world/systems.ts';

/** Wider than a corridor, so that nobody walks past one. */
const REACH_METRES = 3.2;

/** Keeps the furthest checkpoint reached as the place where the party enters and wakes. */
export class Checkpoints {
  private readonly beacons: Prop[];

  constructor(
    private readonly site: Systems,
    ids: readonly string[],
  ) {
    this.beacons = ids.map((id) => propNamed(site.state, id));
    this.bind();
  }

  update(): void {
    const { state } = this.site;
    const hero = heroOf(state);
    if (!hero.grounded || hero.health.life !== 'alive') return;
    for (let i = state.shrines.checkpoint + 1; i < this.beacons.length; i++)
      if (distance(hero.position, this.beacons[i].position) < REACH_METRES) this.reach(i);
  }

  /** Brings the party to the checkpoint, or to the start if none has been reached. */
  gather(): void {
    const { state, landmarks, party, events } = this.site;
    heroOf(state).yaw = landmarks.waking.yaw;
    party.teleport(landmarks.waking.position, 'respawn');
    events.emit({ type: 'recentre', tick: state.tick });
  }

  private reach(index: number): void {
    const { state, events } = this.site;
    const { rules, position } = this.beacons[index];
    const { cleared, checkpoints } = state.progress.shrines;
    state.shrines.checkpoint = index;
    // A cleared shrine is entered at its start, for the sake of any chest that was missed.
    if (!cleared.includes(state.level)) checkpoints[state.level] = rules.id;
    this.bind();
    for (const character of state.characters) heal(character, Infinity);
    events.emit({ type: 'checkpointReached', tick: state.tick, id: rules.id, position: { ...position } });
  }

  private bind(): void {
    const { site } = this;
    const { waking } = site.landmarks;
    for (const beacon of this.beacons.slice(0, site.state.shrines.checkpoint + 1)) {
      switchOn(site, beacon, 'powered');
      beacon.settled = true;
      copyVec(waking.position, beacon.position);
      waking.yaw = wrapAngle(radians(beacon.rules.yawDegrees));
    }
  }
}
