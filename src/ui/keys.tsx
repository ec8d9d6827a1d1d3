import type { JSX } from 'preact';
import { ELEMENTS } from '../content/elements.ts';
import { NAVIGATION_KEYS } from '../input/bindings.ts';
import { type Control, MOVE_CONTROLS } from '../input/keymap.ts';
import { PAD_ACTIONS, PAD_HOLDS, PAD_KEYS, PAD_TAPS } from '../input/pad/layout.ts';
import { hands } from './hands.ts';
import { keyName } from './keys/names.ts';
import { PadGlyph, type PadSign } from './keys/pad-glyph.tsx';

type Signs = Partial<Record<string, PadSign>>;

const all = (names: readonly string[], sign: PadSign): Signs => Object.fromEntries(names.map((name) => [name, sign]));

const PAD_OF_CONTROL: Signs = {
  ...PAD_ACTIONS,
  ...PAD_TAPS,
  ...all(MOVE_CONTROLS, 'leftStick'),
  ...all(['lookLeft', 'lookRight', 'lookUp', 'lookDown'], 'rightStick'),
};
const PAD_HOLD_OF_CONTROL: Signs = { ...PAD_HOLDS, ...all(ELEMENTS, PAD_HOLDS.wheel) };
const PAD_OF_KEY: Signs = {
  ...Object.fromEntries(Object.entries(PAD_KEYS).map(([button, code]) => [code, button])),
  ...all(['KeyW'], 'leftStick'),
  ...all(['Equal'], 'rightStick'),
  Space: 'A',
};

/** One of a screen's own keys, or the pad's button that stands in for it. Of four ways to move, a pad shows one stick. */
export function Key({ code }: { code: string }): JSX.Element | null {
  if (hands.device.value !== 'pad') return <kbd>{keyName(code)}</kbd>;
  const sign = PAD_OF_KEY[code];
  return sign ? <PadGlyph sign={sign} /> : null;
}

/** What works some controls of play: the player's own keys, or the pad's buttons. */
export function BoundKeys({ of }: { of: Control | readonly Control[] }): JSX.Element {
  const controls: readonly Control[] = typeof of === 'string' ? [of] : of;
  if (hands.device.value !== 'pad') {
    return (
      <>
        {controls.map((control) => (
          <kbd key={control}>{keyName(hands.keymap.value[control][0])}</kbd>
        ))}
      </>
    );
  }
  const glyphsIn = (signs: Signs, held?: boolean): (JSX.Element | undefined)[] =>
    [...new Set(controls.map((control) => signs[control]))].map(
      (sign) => sign && <PadGlyph key={sign} sign={sign} held={held} />,
    );
  return (
    <>
      {glyphsIn(PAD_OF_CONTROL)}
      {glyphsIn(PAD_HOLD_OF_CONTROL, true)}
    </>
  );
}

/** The key that goes on from a line or a sign: the one that began it, unless a screen needs that one to get about. */
export function dismissKey(): string {
  const [code] = hands.keymap.value.interact;
  return hands.device.value === 'pad' || NAVIGATION_KEYS.test(code) ? 'Enter' : code;
}
