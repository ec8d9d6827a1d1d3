import fc from 'fast-check';
import { PerspectiveCamera } from 'three';
import { Viewport } from '../../../src/render/camera/viewport.ts';

export function onScreen({ camera }, width = 844, height = 390) {
  const viewport = new Viewport(camera, new PerspectiveCamera(48, width / height, 0.2, 1000));
  viewport.resize(width, height);
  viewport.place(1);
  const pointOf = (actor) => {
    const point = { x: 0, y: 0 };
    return viewport.project(actor.position, actor.rules.heightMetres / 2, point) ? point : null;
  };
  return { viewport, pointOf };
}

/** Any whole number of hundredths from `min` to `max` of them. */
export const hundredths = (min, max) => fc.integer({ min, max }).map((count) => count / 100);
