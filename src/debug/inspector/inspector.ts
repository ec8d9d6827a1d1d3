import type { View } from '../../render/view.ts';
import { createInspector } from '../old-layers.ts';
import { Panel } from '../panel.tsx';
import type { Bench } from '../workbench/bench.ts';
import type { Tab } from '../workbench/tabs.ts';

/** The layers over the scene, and the tabs that ask about it. */
export class Inspector {
  readonly tabs: Tab[] = [{ name: 'layers', title: 'Layers', create: () => ({ Panel }) }];
  private view: View | null = null;

  constructor(private readonly bench: Bench) {}

  enterScene(): void {
    const { stage, page } = this.bench.host;
    this.dispose();
    this.view = createInspector(stage.context, page.appRoot);
  }

  levelEntered(): void {}

  draw(): void {
    this.view?.update({ alpha: 1, seconds: 0, deltaSeconds: 0 });
  }

  dispose(): void {
    this.view?.dispose();
  }
}
