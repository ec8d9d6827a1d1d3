import { type Signal, signal } from '@preact/signals';
import type { GameView } from '../../sim/game-view.ts';
import { veiledRegions } from '../../sim/world/exploring.ts';
import { closeUpFor } from './close-up.ts';
import { type Delivery, discard, mount } from './mount.ts';
import type { Order, Painting } from './paint/worker.ts';
import type { MapView } from './view.ts';

const FINE = { pixelsPerMetre: 5, mostPixels: 2048 };
/** A sketch this much smaller comes first, so that the minimap is not long empty. */
const SKETCH_SHARE = 0.25;

type Bytes = Uint8Array<ArrayBuffer>;

/** The level's painted picture. A worker paints it once play has begun, and again when a region is revealed. */
export class MapPicture {
  readonly latest = signal<Delivery | null>(null);
  /** A sharper picture of the part that the world map has been zoomed in on. */
  readonly closeUp = signal<Delivery | null>(null);
  private fetchAgain: (() => Promise<Bytes>) | null = null;
  private veiled: string[] = [];
  private worker: Worker | null = null;
  /** The last of what the worker has still to deliver. */
  private awaited: Order | null = null;

  constructor(
    private readonly game: GameView,
    private readonly onFailure: () => void,
  ) {
    game.events.on('levelEntered', () => {
      this.dismiss();
      this.fetchAgain = null;
      replace(this.latest, null);
    });
    game.events.on('waystoneAwakened', () => {
      if (veiledRegions(game.level, game.state).length !== this.veiled.length) this.paint();
    });
  }

  /** Starts on the current level's picture. The scenery file is large, so it is handed over to the worker and not kept. */
  begin(sceneryFile: Bytes, fetchAgain: () => Promise<Bytes>): void {
    this.fetchAgain = fetchAgain;
    this.paint(sceneryFile);
  }

  /** Sends for a close-up if a view needs one, once the whole picture is there. */
  sharpen(view: MapView, density: number): void {
    const { awaited, latest, closeUp } = this;
    if (awaited?.stage === 'fine' || latest.peek()?.stage !== 'fine') return;
    const atHand = [latest.peek(), awaited ?? closeUp.peek()].filter((order) => order !== null);
    const order = closeUpFor(view, density, atHand);
    if (order) void this.commission([order]);
  }

  dropCloseUp(): void {
    if (this.awaited?.stage === 'closeUp') this.dismiss();
    replace(this.closeUp, null);
  }

  private paint(sceneryFile?: Bytes): void {
    const { level, state } = this.game;
    const extent = { x: 0, z: 0, spanMetres: level.landscape.sizeMetres };
    const side = Math.min(extent.spanMetres * FINE.pixelsPerMetre, FINE.mostPixels);
    const sketch: Order[] = this.latest.peek() ? [] : [{ stage: 'sketch', extent, side: side * SKETCH_SHARE }];
    this.veiled = veiledRegions(level, state).map(({ id }) => id);
    void this.commission([...sketch, { stage: 'fine', extent, side }], sceneryFile);
  }

  private async commission(orders: Order[], atHand?: Bytes): Promise<void> {
    const last = orders[orders.length - 1];
    this.dismiss();
    this.awaited = last;
    const sceneryFile = atHand ?? (await this.fetchAgain?.().catch(this.onFailure));
    if (sceneryFile && this.awaited === last) this.employ(orders, sceneryFile);
  }

  private employ(orders: Order[], sceneryFile: Bytes): void {
    const { veiled } = this;
    const worker = new Worker(new URL('./paint/worker.ts', import.meta.url), { type: 'module' });
    this.worker = worker;
    // Paintings are mounted in the order in which they come.
    let mounted = Promise.resolve();
    worker.onmessage = ({ data }: MessageEvent<Painting>) => {
      mounted = mounted.then(async () => this.receive(await mount(data), worker));
    };
    worker.onerror = (event) => {
      // The game can go on without it.
      event.preventDefault();
      worker.terminate();
      this.onFailure();
    };
    const { heightfield, landscape } = this.game.level;
    const { sizeMetres, waterLevelMetres, regions, interior } = landscape;
    worker.postMessage({ sizeMetres, waterLevelMetres, regions, interior, heightfield, sceneryFile, veiled, orders }, [
      sceneryFile.buffer,
    ]);
  }

  private receive(delivery: Delivery, from: Worker): void {
    if (from !== this.worker) {
      discard(delivery);
      return;
    }
    if (delivery.stage === this.awaited?.stage) this.dismiss();
    // A canvas that the GPU has lost comes back blank.
    delivery.picture.addEventListener('contextrestored', () => {
      if (delivery === this.latest.peek()) this.paint();
      if (delivery === this.closeUp.peek()) replace(this.closeUp, null);
    });
    replace(delivery.stage === 'closeUp' ? this.closeUp : this.latest, delivery);
  }

  private dismiss(): void {
    this.worker?.terminate();
    this.worker = null;
    this.awaited = null;
  }
}

function replace(shown: Signal<Delivery | null>, delivery: Delivery | null): void {
  const old = shown.peek();
  shown.value = delivery;
  if (old) discard(old);
}
