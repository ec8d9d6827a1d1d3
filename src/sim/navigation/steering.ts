import { ArriveBehavior, type GameEntity, SeparationBehavior, Vector3, Vehicle } from 'yuka';
import { TICK_SECONDS } from '../../core/time.ts';
import type { Vec3 } from '../../core/vector.ts';

/** Yuka's default of 1 takes over two seconds to reach speed, and overshoots corners by metres. */
const ARRIVE_WEIGHT = 9;
const SEPARATION_WEIGHT = 7;
const BRAKING_SECONDS = 0.3;
const ARRIVED_METRES = 0.1;
export const MAX_NEIGHBOURS = 6;

interface Walker {
  position: Vec3;
  velocity: Vec3;
}

export interface Course {
  towards: Vec3;
  metresPerSecond: number;
  /** Whether the point is the end of the way. */
  brakes: boolean;
  /** Only the first `count` are meant. */
  neighbours: readonly Walker[];
  count: number;
  /** How long the velocity will be kept. */
  ticks: number;
}

/** One Yuka vehicle that takes each walker's place in turn, so that all lasting state stays plain data. */
export class Steering {
  private readonly vehicle = new Vehicle();
  private readonly arrive = new ArriveBehavior(new Vector3());
  private readonly separation = new SeparationBehavior();
  /** A list for each count of neighbours, since shortening an array gives its room away. */
  private readonly neighbourLists = Array.from({ length: MAX_NEIGHBOURS + 1 }, (_, count) =>
    Array.from({ length: count }, () => ({ position: new Vector3() }) as GameEntity),
  );

  constructor() {
    // Yuka turns vehicles with `Math`'s trigonometry, which differs between engines.
    this.vehicle.updateOrientation = false;
    this.arrive.weight = ARRIVE_WEIGHT;
    this.separation.weight = SEPARATION_WEIGHT;
    this.vehicle.steering.add(this.arrive).add(this.separation);
  }

  /** Steers a walker's level velocity: towards a point, and apart from its neighbours. */
  steer(walker: Walker, { towards, metresPerSecond, brakes, neighbours, count, ticks }: Course): void {
    const { vehicle, arrive } = this;
    const { position, velocity } = walker;
    const others = this.neighbourLists[count];
    for (let i = 0; i < count; i++) others[i].position.set(neighbours[i].position.x, 0, neighbours[i].position.z);
    (vehicle as { neighbors: GameEntity[] }).neighbors = others;
    vehicle.position.set(position.x, 0, position.z);
    vehicle.velocity.set(velocity.x, 0, velocity.z);
    vehicle.maxSpeed = metresPerSecond;
    arrive.target.set(towards.x, 0, towards.z);
    arrive.deceleration = brakes ? BRAKING_SECONDS : TICK_SECONDS;
    arrive.tolerance = brakes ? ARRIVED_METRES : 0;
    vehicle.update(TICK_SECONDS * ticks);
    velocity.x = vehicle.velocity.x;
    velocity.z = vehicle.velocity.z;
  }
}
