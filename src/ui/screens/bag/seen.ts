import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Entry } from '../../../sim/items/listing.ts';
import type { InterfaceHost } from '../../host.ts';

/** What is passed through the returned function stops being new when `page` is left, so the marks stay while she looks. */
export function useSeen(host: InterfaceHost, page: string): (entry: Entry) => Entry {
  const keys = useMemo(() => new Set<string>(), [page]);
  const forget = (): boolean => keys.size > 0 && host.ask({ type: 'markSeen', keys: [...keys] });
  // Not in the middle of the render that leaves the page.
  useLayoutEffect(() => () => queueMicrotask(forget), [keys]);
  return (entry) => {
    if (entry.isNew) keys.add(entry.key);
    return entry;
  };
}
