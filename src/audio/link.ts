import type { Catalogue } from './catalogue.ts';
import type { Samples } from './synth/thread.ts';
import threadUrl from './synth/thread.ts?worker&url';
import { SAMPLE_RATE } from './synth/units.ts';

/** The synthesiser, running on another thread and sounding through a context. */
export interface Link {
  readonly port: MessagePort | Worker;
  readonly catalogue: Catalogue;
  /** Call on each frame while the context runs. */
  tend(): void;
  close(): void;
}

/** Browsers keep worklets from insecure pages, such as the address that a phone opens on the local network. */
export function link(context: BaseAudioContext, onFailure: () => void): Promise<Link> {
  return context.audioWorklet ? linkWorklet(context, onFailure) : linkWorker(context, onFailure);
}

function catalogueFrom(port: Link['port']): Promise<Catalogue> {
  return new Promise((resolve) => {
    port.onmessage = ({ data }: MessageEvent<Catalogue>) => resolve(data);
  });
}

async function linkWorklet(context: BaseAudioContext, onFailure: () => void): Promise<Link> {
  await context.audioWorklet.addModule(threadUrl);
  const node = new AudioWorkletNode(context, 'synthesiser', { numberOfInputs: 0, outputChannelCount: [2] });
  node.onprocessorerror = onFailure;
  node.connect(context.destination);
  return { port: node.port, catalogue: await catalogueFrom(node.port), tend() {}, close: () => node.disconnect() };
}

async function linkWorker(context: BaseAudioContext, onFailure: () => void): Promise<Link> {
  const worker = new Worker(threadUrl, { type: 'module' });
  worker.onerror = (event) => {
    // Or it would go on to the page, which stops the game for any error.
    event.preventDefault();
    worker.terminate();
    onFailure();
  };
  return new Relay(context, worker, await catalogueFrom(worker));
}

const RELAY = { samples: 1024, leadSeconds: 0.11, restartSeconds: 0.03 };

/** Has a worker make the samples a little ahead of time, and queues them end to end. */
class Relay implements Link {
  /** Counted in samples, so that the pieces meet exactly. */
  private end = 0;
  private awaited = 0;

  constructor(
    private readonly context: BaseAudioContext,
    readonly port: Worker,
    readonly catalogue: Catalogue,
  ) {
    port.onmessage = ({ data }: MessageEvent<Samples>) => this.queue(data);
  }

  tend(): void {
    const now = this.context.currentTime * SAMPLE_RATE;
    const wanted = now + RELAY.leadSeconds * SAMPLE_RATE;
    for (; Math.max(this.end, now) + this.awaited < wanted; this.awaited += RELAY.samples)
      this.port.postMessage(RELAY.samples);
  }

  close(): void {
    this.port.terminate();
  }

  private queue([left, right]: Samples): void {
    const { context } = this;
    const buffer = context.createBuffer(2, left.length, SAMPLE_RATE);
    buffer.copyToChannel(left, 0);
    buffer.copyToChannel(right, 1);
    if (this.end < context.currentTime * SAMPLE_RATE)
      this.end = Math.ceil((context.currentTime + RELAY.restartSeconds) * SAMPLE_RATE);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    // Frames may come further apart than the lead.
    source.onended = () => this.tend();
    source.start(this.end / SAMPLE_RATE);
    this.end += left.length;
    this.awaited -= left.length;
  }
}
