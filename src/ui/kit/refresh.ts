import { useEffect, useReducer } from 'preact/hooks';
import type { EventSource } from '../../core/events.ts';

/** Renders again on each event of a type. Returns how many there have been. */
export function useRefreshOn<Event extends { type: string }>(source: EventSource<Event>, type: Event['type']): number {
  const [count, refresh] = useReducer((last: number, _event: unknown) => last + 1, 0);
  useEffect(() => source.on(type, refresh), [source, type]);
  return count;
}
