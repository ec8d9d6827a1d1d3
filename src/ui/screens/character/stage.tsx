import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { radians } from '../../../core/maths.ts';
import type { InterfaceHost } from '../../host.ts';

interface Props {
  host: InterfaceHost;
  actorId: number;
  children?: ComponentChildren;
}

/** She is as tall as this much of the box, and no more than so many times its width. */
const FILL = { ofHeight: 0.8, ofWidth: 1.7 };
const RADIANS_PER_PIXEL = radians(0.6);

/** An empty box, in which the game's own camera shows a fighter. Dragging walks round her. */
export function Stage({ host, actorId, children }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    let turn = 0;
    let lastX = 0;
    const film = (): void => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const pixels = Math.max(Math.min(height * FILL.ofHeight, width * FILL.ofWidth), 1);
      const [across, down] = [(left + width / 2) / innerWidth, (top + height / 2) / innerHeight];
      host.showcase({ actorId, across, down, height: pixels / innerHeight, turn });
    };
    const listening = new AbortController();
    const grab = (event: PointerEvent): void => {
      if (event.target === element) element.setPointerCapture(event.pointerId);
      lastX = event.clientX;
    };
    const drag = ({ pointerId, clientX }: PointerEvent): void => {
      if (!element.hasPointerCapture(pointerId)) return;
      turn -= (clientX - lastX) * RADIANS_PER_PIXEL;
      lastX = clientX;
      film();
    };
    element.addEventListener('pointerdown', grab, listening);
    element.addEventListener('pointermove', drag, listening);
    window.addEventListener('resize', film, listening);
    film();
    return () => {
      listening.abort();
      host.showcase(null);
    };
  }, [host, actorId]);
  return (
    <div class="stage" ref={box}>
      {children}
    </div>
  );
}
