import { problemsOf } from '../content/problems.ts';
import type { WorkbenchHost } from '../debug/workbench/host.ts';
import type { Workbench } from '../debug/workbench/workbench.tsx';
import { text } from '../ui/text.ts';

/** Opens and closes the inspector's workbench, whose code is fetched only when first wanted. */
export class InspectorToggle {
  wanted = false;
  private workbench: Workbench | null = null;

  constructor(
    private readonly host: WorkbenchHost,
    private readonly say: (words: string) => void,
  ) {
    host.controls.events.on('inspector', () => {
      this.wanted = !this.wanted;
      if (host.pauses.canDraw) void this.apply();
    });
  }

  /** Opens it at a tab. */
  show(tab: string): void {
    this.wanted = true;
    void this.apply(tab);
  }

  /** Opens or closes it as `wanted` says, or says why it cannot. Call it whenever a level's scene has been built. */
  async apply(tab?: string): Promise<void> {
    try {
      await this.openOrClose(tab);
    } catch (error) {
      this.wanted = false;
      this.say(text('failure.inspector', { cause: problemsOf(error).join(' ') }));
    }
    this.host.presenter.invalidate();
  }

  private async openOrClose(tab?: string): Promise<void> {
    if (!this.wanted) {
      this.workbench?.dispose();
      this.workbench = null;
      return;
    }
    const { Workbench } = await import('../debug/workbench/workbench.tsx');
    // The key may have been pressed again while the code was on its way.
    if (!this.wanted) return;
    this.workbench ??= new Workbench(this.host);
    this.workbench.enterScene();
    if (tab) this.workbench.show(tab);
  }
}
