import type { Brain } from '../monsters/brain.ts';
import type { Site } from '../world/site.ts';

export class Bosses {
  constructor(
    readonly site: Site,
    readonly brain: Brain,
  ) {}

  update(): void {}
}
