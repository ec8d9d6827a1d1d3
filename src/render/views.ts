import type { View, ViewContext } from './view.ts';

/** All that is drawn, in the order of updating. */
export const VIEWS: readonly ((context: ViewContext) => View | Promise<View>)[] = [];
