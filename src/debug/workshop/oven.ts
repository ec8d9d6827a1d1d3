import type { DraftOrder, DraftResult } from '../../bake/draft.ts';
import type { Edition } from '../../bake/edition.ts';
import type { WorkerRequest } from '../../bake/worker.ts';

/** What bakes drafts. Orders must take turns. */
export interface Oven {
  bake(order: DraftOrder): Promise<DraftResult>;
  warmUp(served: Edition, name: string): void;
}

/** Bakes in a Web Worker, which is started when first needed, and again if it has failed. */
export class WorkerOven implements Oven {
  private worker: Worker | null = null;
  private settle: (result: DraftResult) => void = () => {};

  bake(order: DraftOrder): Promise<DraftResult> {
    return new Promise((resolve) => {
      this.settle = resolve;
      this.send({ site: document.baseURI, order });
    });
  }

  warmUp(served: Edition, name: string): void {
    this.send({ site: document.baseURI, served, warmUp: name });
  }

  private send(request: WorkerRequest): void {
    this.worker ??= this.start();
    this.worker.postMessage(request);
  }

  private start(): Worker {
    const worker = new Worker(new URL('../../bake/worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<DraftResult>) => this.settle(data);
    worker.onerror = (event) => {
      // Or the page would take it for an error of its own, and end the game.
      event.preventDefault();
      worker.terminate();
      this.worker = null;
      this.settle({ problems: [`The bake stopped: ${event.message ?? 'its code did not load'}`] });
    };
    return worker;
  }
}
