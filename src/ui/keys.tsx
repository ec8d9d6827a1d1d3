import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const NAMES: Record<string, string> = {
  ShiftLeft: 'Shift',
  ShiftRight: 'Shift',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Minus: '-',
  Equal: '=',
};

type Layout = { get(code: string): string | undefined };
const layout = signal<Layout | null>(null);

/** Where the browser can say, keys are named as printed: `KeyW` is Z on a French keyboard. */
export function learnKeyboardLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Layout> } };
  keyboard?.getLayoutMap?.().then(
    (map) => {
      layout.value = map;
    },
    // It is refused inside a frame; the American names will do.
    () => {},
  );
}

export function keyName(code: string): string {
  const printed = code.startsWith('Digit') ? undefined : layout.value?.get(code)?.toUpperCase();
  return printed ?? NAMES[code] ?? code.replace(/^(Key|Digit)/, '');
}

export function Key({ code }: { code: string }): JSX.Element {
  return <kbd>{keyName(code)}</kbd>;
}
