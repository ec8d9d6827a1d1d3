import type { JSX } from 'preact';

/** Strokes in a 16x16 box. */
const GLYPHS = {
  play: 'M5 3l8 5-8 5z',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  step: 'M3.5 3.5L10 8l-6.5 4.5zM12.5 3.5v9',
  panel: 'M2 3h12v10H2zM10 3v10',
  close: 'M4 4l8 8M12 4l-8 8',
  mouse: 'M4.5 5.5a3.5 3.5 0 017 0v5a3.5 3.5 0 01-7 0zM8 4.5v2',
  back: 'M10 3L5 8l5 5',
  focus: 'M8 1.5v3M8 11.5v3M1.5 8h3M11.5 8h3M8 3.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9z',
  swap: 'M3 5.5h10l-2.5-2.5M13 10.5H3L5.5 13',
  undo: 'M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H6',
  redo: 'M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H10',
  add: 'M8 3v10M3 8h10',
  bin: 'M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9',
  save: 'M8 2.5V10M5 7l3 3 3-3M3 13h10',
};
export type GlyphName = keyof typeof GLYPHS;

export function Glyph({ name }: { name: GlyphName }): JSX.Element {
  return (
    <svg class="bench-glyph" viewBox="0 0 16 16" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}
