import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TAB_KEYS } from '../../input/bindings.ts';
import { Icon, type IconSource } from '../icon.tsx';
import { Key } from '../keys.tsx';
import { useKeys } from './focus.ts';
import { DIRECTION_KEYS } from './nearest.ts';

export interface Tab<Id extends string> {
  id: Id;
  label: string;
  /** Where there is little room, a tab that has an icon shows its words only while it is chosen. */
  icon?: IconSource;
  /** Marks it as holding something new. */
  dot?: boolean;
}

interface Props<Id extends string> {
  label: string;
  tabs: readonly Tab<Id>[];
  chosen: Id;
  choose(id: NoInfer<Id>): void;
}

const TURNS: Record<string, number | undefined> = { [TAB_KEYS[0]]: -1, [TAB_KEYS[1]]: 1 };
const STEPS: Record<string, number | undefined> = { left: -1, right: 1 };

/** Q and E turn them from anywhere on the screen. Left and right do while they have the focus, and leave at the ends. */
export function Tabs<Id extends string>({ label, tabs, chosen, choose }: Props<Id>): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const hasFocus = (): boolean => root.current?.contains(document.activeElement) === true;
  useKeys(root, ({ code }) => {
    const [turn, step] = [TURNS[code], hasFocus() && STEPS[DIRECTION_KEYS[code] ?? '']];
    const index = tabs.findIndex(({ id }) => id === chosen);
    const next = turn ? tabs.at((index + turn) % tabs.length) : step && tabs[index + step];
    if (next) choose(next.id);
    return Boolean(next);
  });
  useLayoutEffect(() => {
    if (hasFocus()) root.current?.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
  }, [chosen]);
  return (
    <div
      class="tabs"
      role="tablist"
      aria-label={label}
      data-many={tabs.length > 3}
      data-crowded={tabs.length > 6}
      ref={root}
    >
      <Key code={TAB_KEYS[0]} />
      {tabs.map(({ id, label, icon, dot }) => (
        <button
          key={id}
          type="button"
          role="tab"
          title={label}
          aria-label={label}
          aria-selected={id === chosen}
          tabIndex={id === chosen ? 0 : -1}
          onClick={() => choose(id)}
        >
          {icon && <Icon name={icon} />}
          <span>{label}</span>
          {dot && <i class="dot" />}
        </button>
      ))}
      <Key code={TAB_KEYS[1]} />
    </div>
  );
}
