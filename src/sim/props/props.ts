import type { Physics } from '../physics/physics.ts';
import type { Site } from '../world/site.ts';
import { expireUpdrafts } from './updrafts.ts';

export class Props {
  constructor(
    readonly site: Site,
    readonly physics: Physics,
  ) {}

  /** Before anyone walks: moves what can be stood on. */
  move(): void {}

  /** After this tick's blows. */
  update(): void {
    expireUpdrafts(this.site.state);
  }
}
