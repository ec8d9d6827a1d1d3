import type { Plugin } from 'vite';
import { ELEMENT_SHAPES } from '../../../src/content/element-shapes.ts';
import { ELEMENT_COLOURS, ELEMENTS, type Element } from '../../../src/content/elements.ts';

export const NIGHT = '#16223c';

interface Icon {
  file: string;
  pixels: number;
  /** In the manifest. Apple's has none, and is linked from the page. */
  purpose?: 'any' | 'maskable';
}

export const ICONS: Icon[] = [
  { file: 'icons/icon-192.png', pixels: 192, purpose: 'any' },
  { file: 'icons/icon-512.png', pixels: 512, purpose: 'any' },
  { file: 'icons/maskable-192.png', pixels: 192, purpose: 'maskable' },
  { file: 'icons/maskable-512.png', pixels: 512, purpose: 'maskable' },
  { file: 'icons/apple-180.png', pixels: 180 },
];

/** The picture spans -100 to 100. A launcher may cut a maskable icon down to a circle of radius 80. */
const FRAMING = {
  any: { corner: 44, scale: 1 },
  maskable: { corner: 0, scale: 0.84 },
  apple: { corner: 0, scale: 0.96 },
};
const PETAL = 'M0-9C-15-20-33-38-29-58C-26-73-11-79 0-92C11-79 26-73 29-58C33-38 15-20 0-9Z';
const SHADED_HALF = 'M0-92C11-79 26-73 29-58C33-38 15-20 0-9Z';
const EMBLEM = { radius: 55, scale: 0.52 };
const TURN_DEGREES = 360 / ELEMENTS.length;

const star = (radius: number): string =>
  `<path transform="scale(${radius / 10})" d="M0-10Q1.4-1.4 10 0 1.4 1.4 0 10-1.4 1.4-10 0-1.4-1.4 0-10Z"/>`;

function petal(element: Element, index: number): string {
  const degrees = index * TURN_DEGREES;
  const upright = `translate(0 ${-EMBLEM.radius}) rotate(${-degrees}) scale(${EMBLEM.scale}) translate(-32 -32)`;
  const emblem = `d="${ELEMENT_SHAPES[element]}" fill-rule="evenodd"`;
  return `<g transform="rotate(${degrees})">
    <path d="${PETAL}" fill="${ELEMENT_COLOURS[element]}" filter="url(#glow)"/>
    <path d="${PETAL}" fill="${ELEMENT_COLOURS[element]}"/>
    <path d="${PETAL}" fill="url(#depth)"/>
    <path d="${SHADED_HALF}" fill="${NIGHT}" opacity=".16"/>
    <path d="${PETAL}" fill="none" stroke="url(#gold)" stroke-width="3" stroke-linejoin="round"/>
    <g transform="${upright}">
      <path ${emblem} stroke="${NIGHT}" stroke-width="7" stroke-linejoin="round" opacity=".4"/>
      <path ${emblem} fill="#fffdf6"/>
    </g>
  </g>`;
}

/** A flower of five petals, one for each element, about a star. */
function drawing({ corner, scale }: { corner: number; scale: number }): string {
  const sparks = ELEMENTS.map(
    (_, i) => `<g transform="rotate(${(i + 0.5) * TURN_DEGREES}) translate(0 -76)">${star(9)}</g>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 200 200">
    <radialGradient id="sky" cy=".45" r=".75">
      <stop stop-color="#4f86d0"/><stop offset=".55" stop-color="#233d75"/><stop offset="1" stop-color="#121b31"/>
    </radialGradient>
    <linearGradient id="gold" x2="0" y2="1"><stop stop-color="#fff6d6"/><stop offset="1" stop-color="#dba640"/></linearGradient>
    <linearGradient id="depth" x2="0" y2="1">
      <stop stop-color="#fff" stop-opacity=".4"/><stop offset=".3" stop-color="#fff" stop-opacity="0"/>
      <stop offset=".45" stop-color="${NIGHT}" stop-opacity="0"/><stop offset="1" stop-color="${NIGHT}" stop-opacity=".7"/>
    </linearGradient>
    <filter id="glow" x="-1" y="-1" width="3" height="3"><feGaussianBlur stdDeviation="5"/></filter>
    <rect x="-100" y="-100" width="200" height="200" rx="${corner}" fill="url(#sky)"/>
    <g transform="translate(0 ${corner && 4}) scale(${scale})">
      <circle r="76" fill="none" stroke="#ecd08c" stroke-width="1.6" opacity=".75"/>
      <g fill="#fff1c4">${sparks.join('')}</g>
      ${ELEMENTS.map(petal).join('')}
      <circle r="20" fill="${NIGHT}" stroke="url(#gold)" stroke-width="3"/>
      <g fill="#ffe9a8" filter="url(#glow)">${star(30)}</g>
      <g fill="#fffdf6">${star(27)}</g>
    </g>
  </svg>`;
}

/** At a tab's size only the petals can be made out. */
function favicon(): string {
  const petals = ELEMENTS.map(
    (element, i) => `<path d="${PETAL}" transform="rotate(${i * TURN_DEGREES})" fill="${ELEMENT_COLOURS[element]}"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-92 -96 184 184">${petals.join('')}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** An icon, as a PNG. */
async function paintIcon({ pixels, purpose }: Icon): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const svg = Buffer.from(drawing(FRAMING[purpose ?? 'apple']));
  return sharp(svg).resize(pixels).png({ palette: true, effort: 4 }).toBuffer();
}

/** Paints the app's icons into a build, and links those that the manifest does not list. */
export function iconsPlugin(): Plugin {
  return {
    name: 'fivefold-icons',
    transformIndexHtml: (_html, { bundle }) => [
      { tag: 'link', attrs: { rel: 'icon', href: favicon() }, injectTo: 'head' },
      ...ICONS.filter(({ purpose }) => bundle && !purpose).map(({ file }) => ({
        tag: 'link',
        attrs: { rel: 'apple-touch-icon', href: `./${file}` },
        injectTo: 'head' as const,
      })),
    ],
    async generateBundle() {
      for (const icon of ICONS) this.emitFile({ type: 'asset', fileName: icon.file, source: await paintIcon(icon) });
    },
  };
}
