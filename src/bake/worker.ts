import { DraftBaker, type DraftOrder } from './draft.ts';
import type { Edition } from './edition.ts';

/** `site` is the address of the page. Only an `order` is answered, with a `DraftResult`. */
export type WorkerRequest = { site: string } & ({ order: DraftOrder } | { served: Edition; warmUp: string });

let site = '';
let turn: Promise<void> = Promise.resolve();

const baker = new DraftBaker(async (address) => {
  const response = await fetch(new URL(address, site)).catch(() => null);
  if (!response?.ok) throw new Error(`The bake needs ${address}, which did not load`);
  return new Uint8Array(await response.arrayBuffer());
});

async function answer(request: WorkerRequest): Promise<void> {
  site = request.site;
  if ('order' in request) postMessage(await baker.bake(request.order));
  else await baker.warmUp(request.served, request.warmUp);
}

addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => {
  turn = turn.then(() => answer(data)).catch(reportError);
});
