import type { Bench } from '../workbench/bench.ts';
import type { Tool } from '../workbench/tool.ts';
import { ReplayPanel } from './panel.tsx';
import { Projector } from './projector.ts';

/** There is one for the page, since a showing that cannot be ended outlasts its workbench. */
let pagesProjector: Projector | undefined;

/** The tab that loads a recording and scrubs it. The recording plays on under the other tabs, and ends with the workbench. */
export function createTool(bench: Bench): Tool {
  pagesProjector ??= new Projector(bench);
  const projector = Object.assign(pagesProjector, { bench });
  return {
    Panel: () => <ReplayPanel bench={bench} projector={projector} />,
    dispose: () => void projector.leave(),
  };
}
