import { freshBundle } from './bundle.ts';
import { runBake } from './run.ts';
import type { BakeResult } from './store.ts';

// Vite takes a third of a second to reach its plugins, so `npm start` begins the first bake before it loads Vite.
// It uses the bundle's copy of this module and the plugin has another, so the bake is handed over in a global.

declare global {
  var bakeWithHeadStart: Promise<BakeResult> | undefined;
}

/** @public Called from the bundle, which is not trusted to bake once its sources have changed. */
export function giveHeadStart(): void {
  if (freshBundle()) globalThis.bakeWithHeadStart = runBake();
}

/** A server that restarts must bake afresh, so it is given only once. */
export function takeHeadStart(): Promise<BakeResult> | undefined {
  const bake = globalThis.bakeWithHeadStart;
  globalThis.bakeWithHeadStart = undefined;
  return bake;
}
