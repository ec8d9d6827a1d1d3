import { PerspectiveCamera, Vector2 } from 'three';
import { Screen } from '../../../src/render/overhead/screen.ts';

/** A phone's screen, from a camera behind a place and looking along +z. */
export function screenBehind({ x, y, z }) {
  const camera = new PerspectiveCamera(50, 844 / 390, 0.2, 1000);
  camera.position.set(x, y + 3, z - 6);
  camera.lookAt(x, y + 1, z);
  const screen = new Screen(camera);
  screen.begin(new Vector2(844, 390), 1);
  return screen;
}

/** Stands in for the GPU, and keeps a list of what was painted. */
export function recordingPainter() {
  const painted = [];
  const measure = (text) => text.length * 0.6;
  return {
    painted,
    opacity: 1,
    measure,
    text(text, ink, { x, y, size, anchor }) {
      const width = measure(text) * size;
      painted.push({ text, ink, x: anchor === 'end' ? x - width / 2 : x, y, size, width });
    },
    bar: (ink, box) => painted.push({ bar: true, ink, ...box }),
    icon: (icon, ink, x, y, size, turn) => painted.push({ icon, ink, x, y, size, turn }),
  };
}
