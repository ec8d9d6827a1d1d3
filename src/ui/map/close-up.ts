import type { Order } from './paint/worker.ts';
import type { MapView } from './view.ts';

/** A picture may be enlarged by this much before it looks soft. */
const TOLERANCE = 1.3;
/** A close-up is this much wider than the view, so that a small pan needs no other. */
const MARGIN = 1.15;
const MOST_PIXELS = 1800;

/** The picture that would make a view sharp, or `null` if one at hand is as good. `density` is pixels to a CSS pixel. */
export function closeUpFor(view: MapView, density: number, atHand: readonly Order[]): Order | null {
  const pixels = Math.max(view.width, view.height) * MARGIN;
  const spanMetres = pixels / view.pixelsPerMetre;
  const side = Math.min(Math.ceil(pixels * density), MOST_PIXELS);
  const serves = (order: Order): boolean =>
    (order.side / order.extent.spanMetres) * TOLERANCE >= side / spanMetres &&
    (order.stage !== 'closeUp' || covers(order, view));
  return atHand.some(serves) ? null : { stage: 'closeUp', extent: { x: view.x, z: view.z, spanMetres }, side };
}

function covers({ extent: { x, z, spanMetres } }: Order, view: MapView): boolean {
  const half = spanMetres / 2;
  const [left, top, right, bottom] = [view.left(x - half), view.top(z - half), view.left(x + half), view.top(z + half)];
  return left <= 0 && top <= 0 && right >= view.width && bottom >= view.height;
}
