import { type Commission, paintMap } from './paint.ts';
import type { Extent } from './sheet.ts';

/** A picture that the worker is asked for. */
export interface Order {
  stage: 'sketch' | 'fine' | 'closeUp';
  extent: Extent;
  /** In pixels. */
  side: number;
}

/** The worker answers each order in turn. */
export interface Delivery extends Order {
  picture: ImageBitmap;
}

self.onmessage = async ({ data }: MessageEvent<Commission & { orders: Order[] }>) => {
  try {
    for (const order of data.orders) {
      const picture = await createImageBitmap(
        new ImageData(paintMap(data, order.side, order.extent).pixels, order.side),
      );
      self.postMessage({ ...order, picture } satisfies Delivery, { transfer: [picture] });
    }
  } catch (error) {
    // A rejection would never reach the page.
    reportError(error);
  }
};
