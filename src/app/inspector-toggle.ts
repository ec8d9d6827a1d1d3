import type { Stage } from '../render/stage.ts';
import type { View } from '../render/view.ts';

/** Opens and closes the inspector, whose code is fetched only when first wanted. */
export class InspectorToggle {
  wanted = false;
  private view: View | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly root: HTMLElement,
  ) {}

  /** Opens or closes it, as `wanted` says. */
  async apply(): Promise<void> {
    if (!this.wanted) return this.close();
    const { createInspector } = await import('../debug/old-layers.ts');
    // The key may have been pressed again while the code was on its way.
    if (!this.wanted || this.view) return;
    this.view = createInspector(this.stage.context, this.root);
    this.stage.add(this.view);
  }

  /** It is built from one level's scene, so it must close before the next is built. */
  close(): void {
    if (!this.view) return;
    this.stage.remove(this.view);
    this.view.dispose();
    this.view = null;
  }
}
