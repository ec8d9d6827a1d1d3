import type { Region } from '../../content/landscape.ts';
import { TAU } from '../../core/maths.ts';
import type { GameView } from '../../sim/game-view.ts';
import { trailOf } from '../../sim/quests/trail.ts';
import { heroOf } from '../../sim/state.ts';
import { veiledRegions } from '../../sim/world/exploring.ts';
import { FONT_STACKS } from '../language/fonts.ts';
import { text, translated } from '../text.ts';
import type { Chart } from './chart.ts';
import { bearingOf, Easel } from './easel.ts';
import { isShown, type Marker } from './markers.ts';
import type { MapPicture } from './picture.ts';
import { OUTLINE_COLOUR } from './stamps.ts';
import type { Place } from './view.ts';

const NAMES = {
  known: { fill: '#fffaf0', edge: `${OUTLINE_COLOUR}b8` },
  veiled: { fill: '#5c4526', edge: '#f3e8c8d9' },
};
/** A region's name is as tall as so many metres, within these limits in units of a stamp. */
const NAME_SIZE = { metres: 22, least: 0.6, most: 1.2 };
/** A name takes the first of these places, down the screen from its own, that is clear of markers. */
const NAME_SHIFTS_UNITS = [0, -0.7, 0.7, -1.4, 1.4, -2.1, 2.1, -2.8, 2.8, -3.5, 3.5, -4.2, 4.2];
/** From this zoom on, all but the small and the many are named. */
const TITLED_PIXELS_PER_METRE = 1.6;
const UNTITLED: Marker['look'][] = ['chest', 'camp', 'quarry', 'patch', 'offer'];
/** A label's letters and its line, in units of a stamp. */
const LABEL = { units: 0.55, lineUnits: 0.7 };
const SCALE_METRES = [10, 25, 50, 100, 250, 500];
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
    this.drawRegionNames();
    for (const marker of chart.markers.peek()) if (isShown(marker, chart.view)) easel.drawMarker(marker);
    if (chart.view.pixelsPerMetre >= TITLED_PIXELS_PER_METRE) this.drawTitles();
    if (guide) easel.stamp('ping', guide.goal);
    this.drawHero();
    this.drawScale();
  }

  private drawRegionNames(): void {
    const { view, markers } = this.chart;
    const unit = this.unitPixels;
    const pixels = Math.min(
      Math.max(NAME_SIZE.metres * view.pixelsPerMetre, NAME_SIZE.least * unit),
      NAME_SIZE.most * unit,
    );
    const font = `400 ${pixels}px ${FONT_STACKS.title}`;
    this.easel.context.font = font;
    const shown = markers.peek().filter((marker) => isShown(marker, view));
    for (const region of this.game.level.landscape.regions) {
      const [left, home] = [view.left(region.at[0]), view.top(region.at[1])];
      const name = translated(region.title);
      const [across, down] = [(this.easel.context.measureText(name).width + unit) / 2, pixels / 2 + unit * 0.6];
      const isClear = (units: number): boolean =>
        shown.every(
          ({ x, z }) => Math.abs(view.left(x) - left) > across || Math.abs(view.top(z) - home - units * unit) > down,
        );
      const top = home + (NAME_SHIFTS_UNITS.find(isClear) ?? 0) * unit;
      const inks = this.veiled.includes(region) ? NAMES.veiled : NAMES.known;
      this.write(name, left, top, font, inks);
    }
  }

  /** From the most important marker down. A title that would run into another is left out. */
  private drawTitles(): void {
    const { view, markers } = this.chart;
    const { context } = this.easel;
    const unit = this.unitPixels;
    const written: { left: number; top: number; half: number }[] = [];
    context.font = this.labelFont;
    for (const { look, title, x, z } of [...markers.peek()].reverse()) {
      if (UNTITLED.includes(look)) continue;
      const [left, top, half] = [view.left(x), view.top(z) + unit * 1.1, context.measureText(title).width / 2];
      const isCrowded = written.some(
        (other) =>
          Math.abs(other.left - left) < other.half + half && Math.abs(other.top - top) < unit * LABEL.lineUnits,
      );
      if (isCrowded) continue;
      written.push({ left, top, half });
      this.label(title, left, top);
    }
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

  /** A bar of a round length, on a plate at the top in the middle. */
  private drawScale(): void {
    const { context, view } = this.easel;
    const unit = this.unitPixels;
    const metres = SCALE_METRES.find((each) => each * view.pixelsPerMetre > unit * 2) ?? 1000;
    const safeTop = this.canvas.parentElement?.querySelector<HTMLElement>('.safe')?.offsetTop ?? 0;
    const [middle, top, half] = [view.width / 2, safeTop + unit * 1.1, (metres * view.pixelsPerMetre) / 2];
    context.beginPath();
    context.roundRect(middle - half - unit * 0.5, top - unit * 1.1, half * 2 + unit, unit * 1.45, unit * 0.4);
    context.fillStyle = `${OUTLINE_COLOUR}d9`;
    context.fill();
    this.label(text('map.metres', { metres }), middle, top - unit * 0.5);
    context.beginPath();
    context.moveTo(middle - half, top - unit * 0.2);
    context.lineTo(middle - half, top);
    context.lineTo(middle + half, top);
    context.lineTo(middle + half, top - unit * 0.2);
    context.stroke();
    Object.assign(context, { strokeStyle: NAMES.known.fill, lineWidth: unit * 0.06 });
    context.stroke();
  }
}
