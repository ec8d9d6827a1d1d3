import { BANK } from '../../../assets/sounds/index.ts';
import { catalogueOf } from '../catalogue.ts';
import { Synthesiser } from './synthesiser.ts';

// The synthesiser's own thread: an audio worklet, or a plain worker where the browser offers none.
// Its first message is the catalogue.

declare const AudioWorkletProcessor: new () => { port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

/** Orders; or a number, which asks a worker for that many samples, and a worklet to answer when it has caught up. */
export type ThreadMessage = Float32Array | number;
export type Samples = [left: Float32Array<ArrayBuffer>, right: Float32Array<ArrayBuffer>];

const synthesiser = new Synthesiser(BANK);

if (typeof registerProcessor === 'function') {
  registerProcessor(
    'synthesiser',
    class extends AudioWorkletProcessor {
      constructor() {
        super();
        this.port.postMessage(catalogueOf(BANK));
        this.port.onmessage = ({ data }: MessageEvent<ThreadMessage>) =>
          typeof data === 'number' ? this.port.postMessage(data) : synthesiser.receive(data);
      }

      process(_inputs: unknown, outputs: Samples[]): boolean {
        synthesiser.render(outputs[0][0], outputs[0][1]);
        return true;
      }
    },
  );
} else {
  self.postMessage(catalogueOf(BANK));
  self.onmessage = ({ data }: MessageEvent<ThreadMessage>) => {
    if (typeof data !== 'number') return synthesiser.receive(data);
    const samples: Samples = [new Float32Array(data), new Float32Array(data)];
    synthesiser.render(...samples);
    self.postMessage(samples, { transfer: samples.map(({ buffer }) => buffer) });
  };
}
