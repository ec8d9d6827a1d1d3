import { signal } from '@preact/signals';
import type { GameView } from '../../sim/game-view.ts';
import { veiledRegions } from '../../sim/world/exploring.ts';
import type { Delivery } from './paint/worker.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/** The level's painted picture. A worker paints it once play has begun, and again when a region is revealed. */
export class MapPicture {
  readonly latest = signal<Delivery | null>(null);
  private fetchAgain: (() => Promise<Bytes>) | null = null;
  private veiled: string[] = [];
  private worker: Worker | null = null;

  constructor(
    private readonly game: GameView,
    private readonly onFailure: () => void,
  ) {
    game.events.on('levelEntered', () => {
      this.worker?.terminate();
      this.fetchAgain = null;
      this.show(null);
    });
    game.events.on('waystoneAwakened', () => {
      if (veiledRegions(game.level, game.state).length !== this.veiled.length) void this.repaint();
    });
  }

  /** Starts on the current level's picture. The scenery file is large, so it is handed over to the worker and not kept. */
  begin(sceneryFile: Bytes, fetchAgain: () => Promise<Bytes>): void {
    this.fetchAgain = fetchAgain;
    this.paint(sceneryFile);
  }

  private async repaint(): Promise<void> {
    const { fetchAgain } = this;
    const sceneryFile = await fetchAgain?.().catch(this.onFailure);
    if (sceneryFile && fetchAgain === this.fetchAgain) this.paint(sceneryFile);
  }

  private paint(sceneryFile: Bytes): void {
    const { level, state } = this.game;
    const { sizeMetres, waterLevelMetres, regions } = level.landscape;
    this.veiled = veiledRegions(level, state).map(({ id }) => id);
    this.worker?.terminate();
    const worker = new Worker(new URL('./paint/worker.ts', import.meta.url), { type: 'module' });
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Delivery>) => {
      this.show(data);
      if (data.stage === 'fine') worker.terminate();
    };
    worker.onerror = (event) => {
      // The game can go on without it.
      event.preventDefault();
      worker.terminate();
      this.onFailure();
    };
    const { heightfield } = level;
    const sketchFirst = this.latest.peek() === null;
    const { veiled } = this;
    worker.postMessage({ sizeMetres, waterLevelMetres, regions, heightfield, sceneryFile, veiled, sketchFirst }, [
      sceneryFile.buffer,
    ]);
  }

  private show(delivery: Delivery | null): void {
    const old = this.latest.peek();
    this.latest.value = delivery;
    old?.picture.close();
  }
}
