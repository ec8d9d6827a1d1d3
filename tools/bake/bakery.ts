import { type Edition, manifestOf } from '../../src/bake/edition.ts';
import type { BakeNews } from '../../src/debug/workshop/types.ts';
import { CRASHED, runBake } from './run.ts';
import type { BakeResult } from './store.ts';

/** The bakes of one server or build, one after another. */
export class Bakery {
  private baking?: Promise<BakeResult>;
  private isQueued = false;
  private lastGood: Edition | null = null;

  constructor(private readonly run: typeof runBake = runBake) {}

  /** The result for the files as they now are. */
  latest(): Promise<BakeResult> {
    this.baking ??= this.bake();
    return this.baking;
  }

  async news(): Promise<BakeNews> {
    const { problems } = await this.latest();
    return { edition: this.lastGood, problems };
  }

  /** Says that a file has changed. Edits made during a bake share the one bake that follows it. */
  outdate(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    this.baking = this.latest().then(() => {
      this.isQueued = false;
      return this.bake();
    });
  }

  /** The problems that saving a level would bring. Those that other levels have already are not held against it. */
  async problemsOfDraft(name: string, text: string): Promise<string[]> {
    const before = await this.latest();
    const { problems, edition } = await this.run({ name, text });
    const isOwn = (problem: string): boolean => problem.startsWith(`levels/${name}.json`) || problem === CRASHED;
    // While the hero's file is illegible, no level is baked, and so none can be said to be valid.
    const wasBaked = Object.hasOwn(edition.files, `navmesh/${name}`);
    const own = problems.filter((problem) => isOwn(problem) || !before.problems.includes(problem));
    return own.length > 0 || wasBaked ? own : problems;
  }

  private async bake(): Promise<BakeResult> {
    const { edition, problems } = await this.run();
    if (problems.length === 0) this.lastGood = edition;
    return { manifest: manifestOf(edition), edition, problems };
  }
}
