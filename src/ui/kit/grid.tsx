import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../core/maths.ts';
import { stepInGrid } from './grid-steps.ts';
import { Tile, type TileProps } from './tile.tsx';

interface Props<Item> {
  label: string;
  items: readonly Item[];
  keyOf(item: Item): string;
  /** Asked only about the items in view. */
  tile(item: Item): TileProps;
  /** The key of the chosen item. */
  chosen: string | undefined;
  choose(item: Item): void;
  /** On Enter or Space. Without it, the focus goes to the detail card's first button. */
  activate?(item: Item): void;
  /** Shown in place of no items. */
  empty: ComponentChildren;
}

interface Layout {
  columns: number;
  rowPixels: number;
  /** How many rows show, in whole or in part, and how many in whole. */
  pageRows: number;
  wholeRows: number;
}

/** Rows drawn above and below those in view, so that a fling shows no gap. */
const SPARE_ROWS = 1;
const ACTIVATING_KEYS = ['Enter', 'NumpadEnter', 'Space'];

/** A list box of tiles that draws only the rows in view. The arrows move the choice, and leave at the edges. */
export function Grid<Item>(props: Props<Item>): JSX.Element {
  if (props.items.length > 0) return <Tiles {...props} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it keeps the keyboard's place while a tab is empty
    <div class="tiles" tabIndex={0} data-autofocus>
      {props.empty}
    </div>
  );
}

function Tiles<Item>({ label, items, keyOf, tile, chosen, choose, activate }: Props<Item>): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const id = useId();
  const { columns, rowPixels, pageRows, wholeRows } = useLayout(box);
  const index = items.findIndex((item) => keyOf(item) === chosen);
  const chosenRow = Math.floor(Math.max(index, 0) / columns);
  const [lastScrolled, setScrolled] = useState<number | null>(null);
  // It opens scrolled to the choice, so the rows above that are never drawn.
  const scrolledRows = lastScrolled ?? Math.max(chosenRow + 1 - pageRows, 0);
  const rows = Math.ceil(items.length / columns);
  // The rows out of sight come once the others have been painted.
  const [hasSpares, setSpares] = useState(false);
  useEffect(() => setSpares(pageRows > 0), [pageRows]);
  const firstRow = hasSpares
    ? clamp(scrolledRows - SPARE_ROWS, 0, Math.max(rows - pageRows - 2 * SPARE_ROWS, 0))
    : scrolledRows;
  const first = firstRow * columns;
  const shown = items.slice(first, first + (hasSpares ? pageRows + 1 + 2 * SPARE_ROWS : pageRows) * columns);

  function followScroll(): void {
    const now = Math.floor((box.current?.scrollTop ?? 0) / rowPixels);
    if (now !== scrolledRows) setScrolled(now);
  }

  useLayoutEffect(() => {
    if (!box.current || pageRows === 0) return;
    reveal(box.current, chosenRow * rowPixels, rowPixels);
    followScroll();
  }, [chosen, chosenRow, rowPixels]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A key can come before the first tiles do.
    const shape = { ...layoutOf(event.currentTarget as Element), count: items.length };
    const next = stepInGrid(Math.max(index, 0), event.code, shape);
    const isHeldFromPlay = event.repeat && /^(Key|Space|Enter)/.test(event.code);
    if (isHeldFromPlay || (next === null && !ACTIVATING_KEYS.includes(event.code))) return;
    event.preventDefault();
    if (next !== null || index < 0) choose(items[index < 0 ? 0 : (next ?? 0)]);
    else if (activate) activate(items[index]);
    else box.current?.closest('.screen')?.querySelector<HTMLElement>('.detail .buttons button')?.focus();
  }

  return (
    <div
      class="tiles scroll"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={index >= 0 ? `${id}-${index}` : undefined}
      aria-busy={pageRows === 0}
      data-autofocus
      ref={box}
      onScroll={followScroll}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: `${rows * rowPixels}px`, paddingTop: `${firstRow * rowPixels}px` }}>
        {shown.map((item, place) => {
          const look = tile(item);
          return (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list box has the keys
            <div
              key={keyOf(item)}
              id={`${id}-${first + place}`}
              role="option"
              aria-label={look.label}
              aria-selected={first + place === index}
              aria-posinset={first + place + 1}
              aria-setsize={items.length}
              onClick={() => choose(item)}
            >
              <Tile {...look} />
            </div>
          );
        })}
        {Array.from({ length: Math.max(wholeRows * columns - items.length, 0) }, (_, place) => (
          <i key={place} class="vacancy" />
        ))}
      </div>
    </div>
  );
}

/** The styles decide the columns and the height of a row, and this reads them back. */
function layoutOf(box: Element): Layout {
  const { gridTemplateColumns, gridAutoRows } = getComputedStyle(box.children[0]);
  const rowPixels = Number.parseFloat(gridAutoRows) || 1;
  const rows = box.clientHeight / rowPixels;
  return {
    columns: gridTemplateColumns.split(' ').length,
    rowPixels,
    pageRows: Math.ceil(rows),
    wholeRows: Math.floor(rows),
  };
}

function useLayout(box: RefObject<HTMLElement | null>): Layout {
  const [layout, setLayout] = useState<Layout>({ columns: 1, rowPixels: 1, pageRows: 0, wholeRows: 0 });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const measure = (): void => {
      const next = layoutOf(element);
      setLayout((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    };
    // The tiles come in a task of their own. With the rest of a screen, or within a frame, they would make a long one.
    let timer = setTimeout(measure);
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(measure);
    });
    observer.observe(element);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [box]);
  return layout;
}

function reveal(box: HTMLElement, topPixels: number, heightPixels: number): void {
  box.scrollTop = Math.min(Math.max(box.scrollTop, topPixels + heightPixels - box.clientHeight), topPixels);
}
