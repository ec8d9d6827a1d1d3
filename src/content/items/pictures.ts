import icons from 'item-icons';

// Only a page can load this, and it does so on demand.

const INK = '#1d1830';
/** In the icons' own units, of which their box has 512. */
const OUTLINE = 34;
const SHADOW_DROP = 14;

export const PICTURED = Object.keys(icons);

const pictures = new Map<string, string>();

function draw({ path, colours: [top, foot] }: (typeof icons)[string]): string {
  const outline = `fill="${INK}" stroke="${INK}" stroke-width="${OUTLINE}" stroke-linejoin="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="560" height="560" viewBox="-24 -20 560 560">
<defs><path id="p" d="${path}"/>
<linearGradient id="g" x1=".25" x2=".75" y2="1"><stop offset=".18" stop-color="${top}"/><stop offset=".95" stop-color="${foot}"/></linearGradient></defs>
<use href="#p" y="${SHADOW_DROP}" opacity=".35" ${outline}/><use href="#p" ${outline}/><use href="#p" fill="url(#g)"/></svg>`;
}

/** The address of an item's picture. As an image it is drawn once, however many tiles show it. */
export function pictureOf(id: string): string | undefined {
  if (!pictures.has(id) && Object.hasOwn(icons, id))
    pictures.set(id, `data:image/svg+xml,${encodeURIComponent(draw(icons[id]))}`);
  return pictures.get(id);
}
