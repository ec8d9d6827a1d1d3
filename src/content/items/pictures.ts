import icons from 'item-icons';

// Only a page can load this, and it does so on demand.

const INK = '#1d1830';
/** In the icons' own units, of which their box has 512. */
const OUTLINE = 34;
const SHADOW_DROP = 14;

/** An item's picture, as SVG. Each that is in a page needs its own `name`, for its gradient. */
export function pictureOf(id: string, name: string): string | undefined {
  if (!Object.hasOwn(icons, id)) return undefined;
  const {
    path,
    colours: [top, foot],
  } = icons[id];
  const outlined = `d="${path}" stroke="${INK}" stroke-width="${OUTLINE}" stroke-linejoin="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="560" height="560" viewBox="-24 -20 560 560">\
<linearGradient id="${name}" x1=".25" x2=".75" y2="1"><stop offset=".18" stop-color="${top}"/><stop offset=".95" stop-color="${foot}"/></linearGradient>\
<path ${outlined} fill="${INK}" opacity=".35" transform="translate(0 ${SHADOW_DROP})"/><path ${outlined} fill="url(#${name})" paint-order="stroke"/></svg>`;
}
