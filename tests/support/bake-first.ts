import { runBake } from '../../tools/bake/run.ts';

export async function setup() {
  await runBake();
}
