import { signal } from '@preact/signals';

/** As on an American keyboard. */
const NAMES: Record<string, string | undefined> = {
  ShiftLeft: 'Shift',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Insert: 'Ins',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num -',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
  NumpadDecimal: 'Num .',
};
/** Korean and Russian keyboards have the Latin letters printed on them too, and those are what games go by. */
const PRINTED = /^[\p{Script=Latin}\p{P}\p{S}]$/u;

const printed = signal<Record<string, string | undefined>>({});

function learn(code: string, key: string): void {
  if (/^(Digit|Numpad)/.test(code) || !PRINTED.test(key)) return;
  // The capital of ß is two letters.
  const name = key.toUpperCase().length === 1 ? key.toUpperCase() : key;
  if (name !== keyName(code)) printed.value = { ...printed.value, [code]: name };
}

/** Keys are named as printed: `KeyW` is Z on a French keyboard. Where the browser will not say, each press tells. */
export function learnKeyboardLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
  const ask = (): void =>
    void keyboard?.getLayoutMap?.().then(
      (layout) => {
        for (const [code, key] of layout) learn(code, key);
      },
      // It is refused inside a frame.
      () => {},
    );
  const hear = ({ code, key, shiftKey, altKey, ctrlKey }: KeyboardEvent): void => {
    if (!shiftKey && !altKey && !ctrlKey) learn(code, key);
  };
  ask();
  window.addEventListener('focus', ask);
  window.addEventListener('keydown', hear, { capture: true });
}

export function keyName(code: string): string {
  return printed.value[code] ?? NAMES[code] ?? code.replace(/^(Key|Digit|Intl)/, '').replace('Numpad', 'Num ');
}
