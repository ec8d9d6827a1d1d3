import type { Language } from '../../content/strings.ts';

/** Each stands beside a Latin font, here and in `base.css`. */
const FAMILIES = { text: 'Fivefold Text', title: 'Fivefold Title' } as const;

/** For canvases. */
export const FONT_STACKS = {
  text: `Nunito, "${FAMILIES.text}", sans-serif`,
  title: `Marcellus, "${FAMILIES.title}", Georgia, serif`,
};

const FIGURES_AND_NOT_LATIN = 'U+30-39, U+370-10FFFF';

const faces = new Map<string, FontFace>();

/** Sends for a language's fonts. The device's own stand in until they come, and for good if they do not. */
export function addFonts({ fonts }: Language): void {
  if (!fonts) return;
  for (const use of ['text', 'title'] as const) {
    if (faces.has(fonts[use])) continue;
    const face = new FontFace(FAMILIES[use], `url(${JSON.stringify(fonts[use])})`, {
      display: 'swap',
      unicodeRange: FIGURES_AND_NOT_LATIN,
    });
    faces.set(fonts[use], face);
    document.fonts.add(face);
    face.load().catch(() => {
      document.fonts.delete(face);
      faces.delete(fonts[use]);
    });
  }
}
