import { batch, signal } from '@preact/signals';
import { clamp } from '../../core/maths.ts';
import type { Quarry } from '../../sim/guide/quarry.ts';
import { heroOf } from '../../sim/state.ts';
import type { InterfaceHost } from '../host.ts';
import { isShown, listMarkers, type Marker, nearestOnScreen } from './markers.ts';
import { Motion } from './motion.ts';
import { MapView, type Place } from './view.ts';

/** The map opens with this much of the level across the screen's shorter side. */
const OPENING_METRES = 520;
/** A trail that is brought into view takes at most this share of the screen. */
const FRAMED_SHARE = 0.55;

/** What the world map shows and what the player does with it, for as long as it is open. It needs no page. */
export class Chart {
  readonly view: MapView;
  readonly motion: Motion;
  readonly markers = signal<readonly Marker[]>([]);
  readonly selected = signal<Marker | null>(null);
  readonly finding = signal(false);
  /** Whether the keys are aiming with the middle of the screen. */
  readonly aiming = signal(false);
  /** The view's, as last drawn. */
  readonly pixelsPerMetre = signal(1);

  constructor(private readonly host: Pick<InterfaceHost, 'game' | 'ask' | 'open' | 'settings'>) {
    this.view = new MapView(host.game.level.landscape.sizeMetres);
    this.motion = new Motion(this.view, host.settings.values);
    // A shrine fits on the screen whole, and she starts at one end of it.
    if (!host.game.level.shrine) this.view.centreOn(heroOf(host.game.state).position);
    this.markers.value = listMarkers(host.game);
  }

  /** Call once the view has its size. */
  open(): void {
    const { view } = this;
    view.zoom(Math.min(view.width, view.height) / OPENING_METRES / view.pixelsPerMetre);
    // On a coast it looks inland, or half of it would be sea.
    const slack = (pixels: number): number => Math.max((view.sizeMetres - pixels / view.pixelsPerMetre) / 2, 0);
    const inland = (at: number, pixels: number): number =>
      slack(pixels) > 0 ? clamp(at, -slack(pixels), slack(pixels)) : at;
    view.centreOn({ x: inland(view.x, view.width), z: inland(view.z, view.height) });
    if (this.host.game.state.quarry) this.frameTrail();
  }

  /** Selects the marker within `reachPixels` of a place. With none there it clears the ping that is, or sets one. */
  choose(place: Place, reachPixels: number): void {
    const { view } = this;
    const goal = this.host.game.state.guide?.goal;
    const marker = nearestOnScreen(
      this.markers.value.filter((each) => isShown(each, view)),
      view,
      place,
      reachPixels,
    );
    this.finding.value = false;
    if (marker) this.selected.value = marker;
    else if (goal && nearestOnScreen([goal], view, place, reachPixels)) this.clearPing();
    else this.ping(view.inside(place));
  }

  ping({ x, z }: Place): void {
    this.host.ask({ type: 'ping', x, z });
    this.refresh();
  }

  clearPing(): void {
    this.host.ask({ type: 'clearPing' });
    this.refresh();
  }

  find(quarry: Quarry): void {
    this.host.ask({ type: 'find', quarry });
    this.refresh();
    this.frameTrail();
  }

  warp({ id }: Marker): void {
    this.host.ask({ type: 'warp', waystone: id });
    this.host.open(null);
  }

  showHero(): void {
    this.motion.glideTo(heroOf(this.host.game.state).position);
  }

  /** Selects the next waystone along, awakened ones first. */
  cycleWaystones(step: 1 | -1): void {
    const ofLook = (look: Marker['look']): Marker[] => this.markers.value.filter((marker) => marker.look === look);
    const waystones = [...ofLook('waystone'), ...ofLook('dormantWaystone')];
    const index = this.selected.value ? waystones.indexOf(this.selected.value) : -1;
    const next = waystones.at(index < 0 ? Math.min(step, 0) : (index + step) % waystones.length);
    if (!next) return;
    this.finding.value = false;
    this.selected.value = next;
    this.motion.glideTo(next);
  }

  private refresh(): void {
    batch(() => {
      this.markers.value = listMarkers(this.host.game);
      this.selected.value = null;
      this.finding.value = false;
    });
  }

  private frameTrail(): void {
    const { view, motion } = this;
    const { guide } = this.host.game.state;
    if (!guide) return;
    const [from, to] = [guide.points[0], guide.goal];
    const fit = Math.min(view.width / Math.abs(to.x - from.x), view.height / Math.abs(to.z - from.z)) * FRAMED_SHARE;
    motion.glideTo({ x: (from.x + to.x) / 2, z: (from.z + to.z) / 2 });
    motion.zoomBy(Math.min(fit / view.pixelsPerMetre, 1));
  }
}
