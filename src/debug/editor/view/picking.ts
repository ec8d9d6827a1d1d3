import { nearestOnSide } from '../../../core/polygon.ts';
import { type Vec3, vec3 } from '../../../core/vector.ts';
import type { JsonObject } from '../document/json.ts';
import { type Group, LISTS, NOUNS } from '../model/lists.ts';
import type { Thing } from '../model/things.ts';
import type { Figure, Figures } from './figures.ts';
import { type Lens, type Pixel, pixelGap } from './lens.ts';

/** Only so many are drawn, those that look largest, however many the level has. */
const MOST_FIGURES = 320;
/** A thing that would look smaller than this is left out. */
const LEAST_PIXELS = 2;
const LEAST_REACH_METRES = 2.5;
/** Anything wider is picked by its edge, or it would take every click on the ground within it. */
const SOLID_REACH_METRES = 16;

/** The lie of the land, which gives way to whatever stands on it. */
export function isBackdrop({ noun }: Thing): boolean {
  const { group } = LISTS[noun];
  return noun !== 'tree' && (group === 'terrain' || group === 'dressing' || group === 'interior');
}

/** The figures that are in view and worth drawing, the foremost first. */
export function figuresInView(level: JsonObject, figures: Figures, lens: Lens, hidden: ReadonlySet<Group>): Figure[] {
  const seen: { figure: Figure; pixels: number }[] = [];
  for (const noun of NOUNS.filter((each) => !hidden.has(LISTS[each].group))) {
    for (const figure of figures.allOf(level, noun)) {
      const reach = Math.max(figure.reachMetres, LEAST_REACH_METRES);
      if (!lens.sees(figure.anchor, reach)) continue;
      const pixels = Math.min(reach, SOLID_REACH_METRES) / lens.pixelMetres(figure.anchor);
      if (pixels >= LEAST_PIXELS) seen.push({ figure, pixels });
    }
  }
  return seen
    .sort((a, b) => b.pixels - a.pixels)
    .slice(0, MOST_FIGURES)
    .map(({ figure }) => figure)
    .sort((a, b) => Number(isBackdrop(a.thing)) - Number(isBackdrop(b.thing)));
}

/** What is under a pixel, the likeliest first: markers, then bodies from the smallest up, then lines. */
export function figuresAt(pixel: Pixel, shown: readonly Figure[], lens: Lens, slackPixels: number): Figure[] {
  const rank = (figure: Figure): number => {
    const marker = lens.project(figure.anchor);
    const toMarker = marker ? pixelGap(marker, pixel) / slackPixels : Infinity;
    if (toMarker <= 1) return (toMarker + Number(isBackdrop(figure.thing))) / 2;
    if ((toMarker - 1) * slackPixels > lens.pixelReach(figure.anchor, figure.reachMetres)) return Infinity;
    if (coversPixel(figure, lens, pixel)) return 1 + figure.reachMetres / SOLID_REACH_METRES;
    const lines = [...figure.lines, figure.footprint ?? []].flatMap((line) => lens.projectLine(line, lens.reachMetres));
    const toLine = (2 * Math.min(...lines.map((line) => gapToLine(pixel, line)))) / slackPixels;
    return toLine <= 1 ? 2 + toLine : Infinity;
  };
  return shown
    .map((figure) => ({ figure, rank: rank(figure) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ figure }) => figure);
}

export function raised(points: readonly Vec3[], metres: number): Vec3[] {
  return points.map(({ x, y, z }) => vec3(x, y + metres, z));
}

/** Whether a pixel is within a footprint that leaves room on the screen to drag the view by. */
export function isWithin({ footprint, anchor, reachMetres }: Figure, lens: Lens, pixel: Pixel): boolean {
  const isSmall = reachMetres / lens.pixelMetres(anchor) < lens.height / 2;
  return footprint !== undefined && isSmall && encloses(lens.projectLine(footprint).flat(), pixel);
}

function coversPixel({ footprint, heightMetres, reachMetres }: Figure, lens: Lens, pixel: Pixel): boolean {
  if (!footprint || heightMetres === 0 || reachMetres > SOLID_REACH_METRES) return false;
  const top = raised(footprint, heightMetres);
  const sides = footprint.slice(1).map((corner, index) => [footprint[index], corner, top[index + 1], top[index]]);
  return [top, ...sides].some((face) => encloses(lens.projectLine(face).flat(), pixel));
}

function encloses(corners: Pixel[], { x, y }: Pixel): boolean {
  const crossings = corners.filter((a, index) => {
    const b = corners.at(index - 1) as Pixel;
    return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  });
  return crossings.length % 2 === 1;
}

function gapToLine({ x, y }: Pixel, line: Pixel[]): number {
  const corners = line.map((pixel) => vec3(pixel.x, 0, pixel.y));
  const nearest = vec3();
  return corners.reduce(
    (least, to, index) => Math.min(least, nearestOnSide(nearest, corners[index - 1] ?? to, to, x, y)),
    Infinity,
  );
}
