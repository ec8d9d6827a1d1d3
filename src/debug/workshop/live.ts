import { manifest, problems } from 'virtual:baked';
import type { Passages } from '../../app/passages.ts';
import { manifestOf } from '../../bake/edition.ts';
import { problemsOf } from '../../content/problems.ts';
import { Notice } from './notice.ts';
import { type BakeNews, NEWS_EVENT } from './types.ts';

/** Follows the development server's bakes. Until there is a game to update, a change reloads the page. */
export class LiveData {
  private readonly notice = new Notice();
  private passages: Passages | null = null;
  /** What was last heard: the problems, or without any the build. */
  private heard = problems.join() || manifest.buildId;
  private turn: Promise<void> = Promise.resolve();

  constructor() {
    import.meta.hot?.on(NEWS_EVENT, (news: BakeNews) => {
      this.turn = this.turn.then(() => this.hear(news));
    });
    // There may have been a bake since the page was served.
    import.meta.hot?.send(NEWS_EVENT);
  }

  /** From here on, changes go into the running game. */
  feed(passages: Passages): void {
    this.passages = passages;
  }

  private async hear({ edition, problems }: BakeNews): Promise<void> {
    const gist = problems.join() || (edition ? manifestOf(edition).buildId : '');
    if (gist === this.heard) return;
    this.heard = gist;
    if (!this.passages || this.passages.haveFailed) return location.reload();
    if (!edition || problems.length > 0) return this.complain(problems);
    try {
      await (await this.passages.workshop()).takeUp(edition);
      this.notice.show('done', 'Up to date with the files');
    } catch (error) {
      this.complain(problemsOf(error));
    }
  }

  private complain(problems: readonly string[]): void {
    const count = problems.length === 1 ? 'A problem' : `${problems.length} problems`;
    this.notice.show('problems', `${count} in the content. The game keeps what it had`, problems);
  }
}
