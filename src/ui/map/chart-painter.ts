import type { Region } from '../../content/landscape.ts';
import { clamp, TAU } from '../../core/maths.ts';
import type { GameView } from '../../sim/game-view.ts';
import { trailOf } from '../../sim/quests/trail.ts';
import { heroOf } from '../../sim/state.ts';
import { veiledRegions } from '../../sim/world/exploring.ts';
import { FONT_STACKS } from '../language/fonts.ts';
import { translated } from '../text.ts';
import type { Chart } from './chart.ts';
import { bearingOf, Easel } from './easel.ts';
import { clearest, crowding, type Patch } from './lettering.ts';
import { isShown, type Marker } from './markers.ts';
import type { MapPicture } from './picture.ts';
import { OUTLINE_COLOUR } from './stamps.ts';
import type { Place } from './view.ts';

/** To the right, in halves of the words' own width, and down, in units of a stamp. */
type Shift = [right: number, down: number];

const NAMES = {
  known: { fill: '#fffaf0', edge: `${OUTLINE_COLOUR}b8` },
  veiled: { fill: '#5c4526', edge: '#f3e8c8d9' },
};
/** A region's name is as tall as so many metres, within these limits in units of a stamp. */
const NAME_SIZE = { metres: 22, least: 0.6, most: 1.2 };
/** A name takes the nearest of these places that is clear. */
const NAME_SHIFTS: Shift[] = [0, -0.6, 0.6, -1.2, 1.2]
  .flatMap((right) => [0, -0.7, 0.7, -1.4, 1.4, -2.1, 2.1, -2.8, 2.8].map((down): Shift => [right, down]))
  .sort(([aRight, aDown], [bRight, bDown]) => Math.hypot(aRight * 2, aDown) - Math.hypot(bRight * 2, bDown));
/** From this zoom on, all but the small and the many are named. */
const TITLED_PIXELS_PER_METRE = 1.6;
const UNTITLED: Marker['look'][] = ['chest', 'camp', 'quarry', 'patch', 'offer'];
/** A label's letters and its line, in units of a stamp. */
const LABEL = { units: 0.55, lineUnits: 0.7 };
/** A title goes under its marker, or else over it. */
const TITLE_SHIFTS: Shift[] = [
  [0, 1.1],
  [0, -1.1],
];
/** Half the width of the room that a marker needs, in units of a stamp. */
const MARKER_UNITS = 0.6;
const LONGEST_FRAME_SECONDS = 0.1;
/** A close-up is painted once the map has lain still for this long. */
const REST_MILLISECONDS = 150;

/** Draws the world map: once for each change, and on every frame while it moves. */
export class ChartPainter {
  private readonly easel: Easel;
  private readonly veiled: Region[];
  private readonly stopWatching: () => void;
  private handle = 0;
  private resting = 0;
  private lastMilliseconds = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly chart: Chart,
    private readonly game: GameView,
    private readonly picture: MapPicture,
  ) {
    this.easel = new Easel(canvas, chart.view);
    this.veiled = veiledRegions(game.level, game.state);
    this.easel.fit();
    this.stopWatching = picture.closeUp.subscribe(() => this.invalidate());
  }

  get unitPixels(): number {
    return this.easel.stamps.unitPixels;
  }

  resize(): void {
    this.easel.fit();
    this.chart.view.zoom(1);
    this.draw();
  }

  /** Asks for a frame. */
  invalidate(): void {
    if (this.handle !== 0) return;
    this.lastMilliseconds = performance.now();
    this.handle = requestAnimationFrame(this.onFrame);
  }

  stop(): void {
    this.stopWatching();
    cancelAnimationFrame(this.handle);
    clearTimeout(this.resting);
    this.picture.dropCloseUp();
  }

  private readonly onFrame = (): void => {
    const { motion } = this.chart;
    const seconds = (performance.now() - this.lastMilliseconds) / 1000;
    this.handle = 0;
    motion.advance(Math.min(seconds, LONGEST_FRAME_SECONDS));
    if (motion.isMoving) this.invalidate();
    this.draw();
  };

  private draw(): void {
    const { easel, chart } = this;
    const { guide } = this.game.state;
    const selected = chart.selected.peek();
    easel.drawGround(this.picture.latest.peek(), this.game.level.landscape.interior);
    easel.drawPicture(this.picture.closeUp.peek());
    clearTimeout(this.resting);
    this.resting = window.setTimeout(() => this.picture.sharpen(chart.view, easel.density), REST_MILLISECONDS);
    const trail = trailOf(this.game.state);
    if (trail) easel.drawTrail(trail);
    if (selected) this.drawRing(selected);
    const markers = chart.markers.peek().filter((marker) => isShown(marker, chart.view));
    for (const marker of markers) easel.drawMarker(marker);
    this.drawWords(markers);
    if (guide) easel.stamp('ping', guide.goal);
    this.drawHero();
    chart.pixelsPerMetre.value = chart.view.pixelsPerMetre;
  }

  /** Words step aside from what is on the map. Any that would lie under a card or a button are left out. */
  private drawWords(markers: readonly Marker[]): void {
    const { view } = this.chart;
    const half = this.unitPixels * MARKER_UNITS;
    const taken = [...markers, heroOf(this.game.state).position].map(
      ({ x, z }): Patch => ({ left: view.left(x), top: view.top(z), across: half, down: half }),
    );
    const { plates } = this;
    if (view.pixelsPerMetre >= TITLED_PIXELS_PER_METRE) taken.push(...this.drawTitles(markers, taken, plates));
    this.drawRegionNames([...taken, ...plates], plates);
  }

  private drawRegionNames(taken: readonly Patch[], plates: readonly Patch[]): void {
    const { view } = this.chart;
    const unit = this.unitPixels;
    const pixels = clamp(NAME_SIZE.metres * view.pixelsPerMetre, NAME_SIZE.least * unit, NAME_SIZE.most * unit);
    const font = `400 ${pixels}px ${FONT_STACKS.title}`;
    this.easel.context.font = font;
    for (const region of this.game.level.landscape.regions) {
      const name = translated(region.title);
      const place = this.placeOf(name, { x: region.at[0], z: region.at[1] }, pixels, NAME_SHIFTS, taken);
      const inks = this.veiled.includes(region) ? NAMES.veiled : NAMES.known;
      if (crowding(place, plates) === 0) this.write(name, place.left, place.top, font, inks);
    }
  }

  /** From the most important marker down. A title that would run into another is left out. */
  private drawTitles(markers: readonly Marker[], taken: readonly Patch[], plates: readonly Patch[]): Patch[] {
    const written: Patch[] = [];
    this.easel.context.font = this.labelFont;
    for (const marker of [...markers].reverse()) {
      if (UNTITLED.includes(marker.look)) continue;
      const place = this.placeOf(marker.title, marker, this.unitPixels * LABEL.lineUnits, TITLE_SHIFTS, taken);
      if (crowding(place, written) > 0) continue;
      written.push(place);
      if (crowding(place, plates) === 0) this.label(marker.title, place.left, place.top);
    }
    return written;
  }

  /** For words in the context's font. */
  private placeOf(words: string, { x, z }: Place, pixels: number, shifts: Shift[], taken: readonly Patch[]): Patch {
    const { context, view } = this.easel;
    const unit = this.unitPixels;
    const size = { across: context.measureText(words).width / 2, down: pixels / 2 };
    const places = shifts.map(([right, down]) => ({
      ...size,
      left: view.left(x) + right * size.across,
      top: view.top(z) + down * unit,
    }));
    return clearest(places, taken);
  }

  /** What the page lays over the map. */
  private get plates(): Patch[] {
    return [...(this.canvas.parentElement?.querySelectorAll('.safe > *') ?? [])].map((plate) => {
      const { left, top, width, height } = plate.getBoundingClientRect();
      return { left: left + width / 2, top: top + height / 2, across: width / 2, down: height / 2 };
    });
  }

  private get labelFont(): string {
    return `700 ${this.unitPixels * LABEL.units}px ${FONT_STACKS.text}`;
  }

  private label(words: string, left: number, top: number): void {
    this.write(words, left, top, this.labelFont, NAMES.known);
  }

  private write(words: string, left: number, top: number, font: string, inks: typeof NAMES.known): void {
    const { context } = this.easel;
    Object.assign(context, { font, fillStyle: inks.fill, strokeStyle: inks.edge, lineWidth: this.unitPixels * 0.15 });
    context.strokeText(words, left, top);
    context.fillText(words, left, top);
  }

  private drawRing({ x, z }: Place): void {
    const { context, view } = this.easel;
    context.beginPath();
    context.arc(view.left(x), view.top(z), this.unitPixels, 0, TAU);
    Object.assign(context, { fillStyle: '#ffffff59', strokeStyle: '#ffffff', lineWidth: this.unitPixels * 0.09 });
    context.fill();
    context.stroke();
  }

  private drawHero(): void {
    const { context, view, stamps } = this.easel;
    const { position, yaw } = heroOf(this.game.state);
    context.save();
    context.translate(view.left(position.x), view.top(position.z));
    context.rotate(bearingOf(yaw));
    stamps.press(context, 'hero', 0, 0);
    context.restore();
  }
}
