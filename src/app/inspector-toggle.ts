import type { WorkbenchHost } from '../debug/workbench/host.ts';
import type { Workbench } from '../debug/workbench/workbench.tsx';

/** Opens and closes the inspector's workbench, whose code is fetched only when first wanted. */
export class InspectorToggle {
  wanted = false;
  private workbench: Workbench | null = null;

  constructor(private readonly host: () => WorkbenchHost) {}

  /** Opens or closes it as `wanted` says, at a tab if one is named. Call it whenever a level's scene has been built, too. */
  async apply(tab?: string): Promise<void> {
    if (!this.wanted) {
      this.workbench?.dispose();
      this.workbench = null;
      return;
    }
    const { Workbench } = await import('../debug/workbench/workbench.tsx');
    // The key may have been pressed again while the code was on its way.
    if (!this.wanted) return;
    this.workbench ??= new Workbench(this.host());
    this.workbench.enterScene();
    if (tab) this.workbench.show(tab);
  }
}
