import type { Bench } from '../workbench/bench.ts';
import type { Tool } from '../workbench/tool.ts';
import { ReplayPanel } from './panel.tsx';
import { Projector } from './projector.ts';

/** The tab that loads a recording and scrubs it. The recording plays on under the other tabs, and ends with the workbench. */
export function createTool(bench: Bench): Tool {
  const projector = new Projector(bench);
  return {
    Panel: () => <ReplayPanel bench={bench} projector={projector} />,
    levelEntered: () => projector.levelEntered(),
    dispose: () => void projector.eject().then(() => projector.levelEntered()),
  };
}
