import { addScaled, distance, setVec, type Vec3, vec3 } from '../../core/vector.ts';
import { Ears } from '../ears.ts';

/** Many sources of one sound, heard as one from the middle of the loudest. */
export class Gathering {
  private readonly sum = vec3();
  private readonly middle = vec3();
  private power = 0;

  constructor(
    private readonly ears: Ears,
    readonly reachMetres: number,
  ) {}

  /** It grows as their sum would at first, and never passes 1. */
  get gain(): number {
    return Math.sqrt(this.power / (1 + this.power));
  }

  get place(): Vec3 {
    return this.power > 0 ? addScaled(setVec(this.middle, 0, 0, 0), this.sum, 1 / this.power) : this.ears.position;
  }

  clear(): void {
    this.power = 0;
    setVec(this.sum, 0, 0, 0);
  }

  add(source: Vec3, strength: number): void {
    const { position } = this.ears;
    if (Math.abs(source.x - position.x) + Math.abs(source.z - position.z) > this.reachMetres * Math.SQRT2) return;
    const metres = distance(source, position);
    const power = (strength * Ears.gainAt(metres, this.reachMetres)) ** 2;
    this.power += power;
    addScaled(this.sum, source, power);
  }
}
