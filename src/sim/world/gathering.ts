import type { ObjectOf } from '../../content/level.ts';
import { TICKS_PER_SECOND, toTicks } from '../../core/time.ts';
import { flatDistance, type Vec3 } from '../../core/vector.ts';
import { addItem } from '../items/bag.ts';
import { progressKey } from '../progress.ts';
import { heroOf } from '../state.ts';
import type { Site } from './site.ts';

const REGROW_TICKS = { herb: toTicks(240), ore: toTicks(480) };
/** Nothing grows back where the hero could watch it appear. */
const AWAY_METRES = 60;
const CHECK_TICKS = TICKS_PER_SECOND;

export function gather(site: Site, rules: ObjectOf<'herb' | 'ore'>, position: Vec3): void {
  const { state, events } = site;
  const { id, kind, item, count } = rules;
  state.progress.regrowing.push({ key: progressKey(state.level, rules), ticksLeft: REGROW_TICKS[kind] });
  events.emit({ type: 'gathered', tick: state.tick, id, kind, item, count, position: { ...position } });
  addItem(site, item, count, 'gathered');
}

/** Counts the time away from what has been gathered, in any level, and brings back what is due. */
export function regrow({ state, landmarks }: Site): void {
  if (state.tick % CHECK_TICKS !== 0) return;
  const { regrowing } = state.progress;
  const { position } = heroOf(state);
  let kept = 0;
  for (let i = 0; i < regrowing.length; i++) {
    const patch = regrowing[i];
    const fixture = landmarks.fixtureByKey.get(patch.key);
    if (!fixture || flatDistance(fixture.position, position) > AWAY_METRES) patch.ticksLeft -= CHECK_TICKS;
    if (patch.ticksLeft > 0) regrowing[kept++] = patch;
    else if (fixture) fixture.openedTick = null;
  }
  regrowing.length = kept;
}
