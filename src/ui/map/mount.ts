import type { Order, Painting } from './paint/worker.ts';

/** A painting that is ready to be drawn. */
export interface Delivery extends Order {
  picture: HTMLCanvasElement;
}

const STRIP_PIXELS = 2 ** 18;

/** Lays a painting on a canvas a strip at a time: to send all of it to the GPU at once takes two frames' time. */
export async function mount({ pixels, ...order }: Painting): Promise<Delivery> {
  const { side } = order;
  const picture = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = picture.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  const image = new ImageData(pixels, side);
  const rows = Math.ceil(STRIP_PIXELS / side);
  for (let top = 0; top < side; top += rows) {
    await new Promise((resume) => setTimeout(resume));
    context.putImageData(image, 0, 0, 0, top, side, rows);
  }
  return { ...order, picture };
}

/** Frees a picture's memory without waiting for a collection. */
export function discard({ picture }: Delivery): void {
  picture.width = picture.height = 0;
}
