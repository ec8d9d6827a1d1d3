import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../icon.tsx';
import { FOCUS_STEPS } from './stops.ts';
import { Stars } from './tile.tsx';

export interface DetailProps {
  title: string;
  /** A small line under the title, such as "Weapon". */
  kind?: string;
  /** From 1 to 5. Without it the head is night blue, or `colour`, and has no stars. */
  rarity?: number;
  colour?: string;
  picture?: ComponentChildren;
  /** More for the head, under the title. */
  head?: ComponentChildren;
  /** Buttons, which stay in view while the rest scrolls. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** The paper card that tells about whatever is chosen. */
export function Detail({ title, kind, rarity, colour, picture, head, actions, children }: DetailProps): JSX.Element {
  return (
    <section class="detail paper" aria-label={title}>
      <header data-rarity={rarity} style={colour ? { '--light': colour } : undefined}>
        <div>
          <h3>{title}</h3>
          <p>
            {rarity !== undefined && <Stars count={rarity} />}
            {kind}
          </p>
          {head}
        </div>
        <span class="detail-picture" key={title}>
          {picture}
        </span>
      </header>
      <Scroll class="detail-body" key={title}>
        {children}
      </Scroll>
      {actions && <div class="buttons">{actions}</div>}
    </section>
  );
}

const SCROLL_SHARE_OF_PAGE = 0.5;

/** A box that scrolls. While it overflows and holds no control, it takes the focus so that keys can scroll it. */
export function Scroll(props: { class?: string; children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const needsKeys = element.scrollHeight > element.clientHeight + 1 && !element.querySelector('button, input');
    element.tabIndex = needsKeys ? 0 : -1;
  });
  function onKeyDown(event: KeyboardEvent): void {
    const element = box.current;
    if (!element || event.target !== element) return;
    const before = element.scrollTop;
    element.scrollTop += (FOCUS_STEPS[event.code] ?? 0) * element.clientHeight * SCROLL_SHARE_OF_PAGE;
    if (element.scrollTop !== before) event.preventDefault();
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys only scroll it
    <div class={`scroll ${props.class ?? ''}`} data-column ref={box} onKeyDown={onKeyDown}>
      {props.children}
    </div>
  );
}

export interface Line {
  label: string;
  value: string;
  /** What it would become. */
  to?: string;
  trend?: 'better' | 'worse';
}

/** Figures by name, each with what it would become. */
export function Lines({ lines }: { lines: readonly Line[] }): JSX.Element {
  return (
    <dl class="lines">
      {lines.map(({ label, value, to, trend }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {value}
            {to !== undefined && <Icon name="next" />}
            {(to !== undefined || trend) && <b data-trend={trend}>{to}</b>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
