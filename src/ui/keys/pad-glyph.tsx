import type { JSX } from 'preact';
import type { PadButton, PadMake } from '../../input/pad/layout.ts';
import { hands } from '../hands.ts';
import { text } from '../text.ts';

export type PadSign = PadButton | 'leftStick' | 'rightStick';

const LETTERS: Record<PadMake, Partial<Record<PadSign, string>>> = {
  xbox: {},
  playstation: { LB: 'L1', RB: 'R1', LT: 'L2', RT: 'R2' },
  nintendo: { A: 'B', B: 'A', X: 'Y', Y: 'X', LB: 'L', RB: 'R', LT: 'ZL', RT: 'ZR', view: '−', menu: '+' },
};
const STICKS: Partial<Record<PadSign, string>> = { leftStick: 'L', rightStick: 'R' };

// Outlines in a box of 20 by 20.
const FACES: Partial<Record<PadSign, string>> = {
  A: 'M6 6l8 8M14 6l-8 8',
  B: 'M10 5.2a4.8 4.8 0 1 0 .01 0z',
  X: 'M6 6h8v8H6z',
  Y: 'M10 5l4.8 8.3H5.2z',
};
const MIDDLE: Partial<Record<PadSign, string>> = {
  view: 'M5.5 6h6v5h-6zM14.5 9v5h-6',
  menu: 'M6 6.5h8M6 10h8M6 13.5h8',
};
const CROSS = 'M7.5 2.5h5v5h5v5h-5v5h-5v-5h-5v-5h5z';
const ARMS: Partial<Record<PadSign, string>> = {
  up: 'M7.5 2.5h5v6h-5z',
  down: 'M7.5 11.5h5v6h-5z',
  left: 'M2.5 7.5h6v5h-6z',
  right: 'M11.5 7.5h6v5h-6z',
};

/** A pad's button, as its maker prints it. One that must be held has a ring round it. */
export function PadGlyph({ sign, held }: { sign: PadSign; held?: boolean }): JSX.Element {
  const make = hands.make.value;
  const letters = LETTERS[make][sign] ?? STICKS[sign];
  const outline = letters ? undefined : (MIDDLE[sign] ?? (make === 'playstation' ? FACES[sign] : undefined));
  const arm = ARMS[sign];
  const name = letters && !STICKS[sign] ? letters : /^[a-z]/.test(sign) ? text(`pad.${sign}`) : sign;
  return (
    <kbd data-pad={sign} data-make={make} data-held={held} title={held ? text('pad.held', { name }) : name}>
      {arm || outline ? (
        <svg viewBox="0 0 20 20" role="img" aria-label={name}>
          {arm ? <path class="cross" d={CROSS} /> : <path d={outline} />}
          {arm && <path class="arm" d={arm} />}
        </svg>
      ) : (
        (letters ?? sign)
      )}
    </kbd>
  );
}
