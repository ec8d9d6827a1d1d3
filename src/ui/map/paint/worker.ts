import { type Commission, paintMap } from './paint.ts';
import type { Extent } from './sheet.ts';

/** A picture that the worker is asked for. */
export interface Order {
  stage: 'sketch' | 'fine' | 'closeUp';
  extent: Extent;
  /** In pixels. */
  side: number;
}

/** The worker answers each order in turn, with its red, green, blue and alpha. */
export interface Painting extends Order {
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

self.onmessage = ({ data }: MessageEvent<Commission & { orders: Order[] }>) => {
  for (const order of data.orders) {
    const { pixels } = paintMap(data, order.side, order.extent);
    self.postMessage({ ...order, pixels } satisfies Painting, { transfer: [pixels.buffer] });
  }
};
