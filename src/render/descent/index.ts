import type { View, ViewContext } from '../view.ts';

const NOTHING: View = { update() {}, dispose() {} };

/** Draws what the Descent lays in its level. Elsewhere its code is not even fetched. */
export async function createDescentView(context: ViewContext): Promise<View> {
  if (context.game.state.descent.stage === 'outside') return NOTHING;
  return (await import('./view.ts')).createView(context);
}
