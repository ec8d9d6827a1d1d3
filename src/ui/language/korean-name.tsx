import type { JSX } from 'preact';

/** The three syllables, each in a box of 20. */
const STROKES = [
  'M5 1.5h4M2 4.6h10M7 7a3 2.6 0 1 0 .01 0zM15.5 1v13M15.5 7.5h3M5.5 14.6v4h11',
  'M24 2h12v5.5M21.5 9.5h17M30 9.5v4M24 13.5h12v5.5',
  'M46.5 3.5a3.8 5.5 0 1 0 .01 0zM56.5 1v18M50.5 9h6',
].join('');

/** "한국어", drawn in strokes: until Korean is chosen its fonts are not here, and a device may have none. */
export function KoreanName({ label }: { label: string }): JSX.Element {
  return (
    <svg class="korean-name" viewBox="0 0 60 20" role="img" aria-label={label}>
      <path d={STROKES} />
    </svg>
  );
}
