import { type Commission, paintMap } from './paint.ts';

const FINE = { pixelsPerMetre: 5, mostPixels: 2048 };
/** A sketch this much smaller comes first, so that the minimap is not long empty. */
const SKETCH_SHARE = 0.25;

/** What the worker answers with: a sketch if one was asked for, then the fine picture. */
export interface Delivery {
  picture: ImageBitmap;
  stage: 'sketch' | 'fine';
}

async function deliver(commission: Commission, side: number, stage: Delivery['stage']): Promise<void> {
  const picture = await createImageBitmap(new ImageData(paintMap(commission, side).pixels, side));
  self.postMessage({ picture, stage } satisfies Delivery, { transfer: [picture] });
}

self.onmessage = async ({ data }: MessageEvent<Commission & { sketchFirst: boolean }>) => {
  const side = Math.min(data.sizeMetres * FINE.pixelsPerMetre, FINE.mostPixels);
  try {
    if (data.sketchFirst) await deliver(data, side * SKETCH_SHARE, 'sketch');
    await deliver(data, side, 'fine');
  } catch (error) {
    // A rejection would never reach the page.
    reportError(error);
  }
};
