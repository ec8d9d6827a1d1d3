import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { InterfaceHost } from '../host.ts';
import { Icon } from '../icon.tsx';
import { BoundKeys } from '../keys.tsx';
import { useLift } from '../kit/lift.ts';
import { MinimapPainter } from '../map/minimap-painter.ts';
import type { MapPicture } from '../map/picture.ts';
import { text } from '../text.ts';
import type { Frames } from './part.ts';
import type { Readings } from './readings.ts';

interface Props {
  host: InterfaceHost;
  picture: MapPicture;
  readings: Readings;
  frames: Frames;
}

/** The country round the hero, with north up. It is also the button that opens the map. */
export function Minimap({ host, picture, readings, frames }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const cone = useRef<HTMLElement>(null);
  const arrow = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current || !cone.current || !arrow.current) return undefined;
    const painter = new MinimapPainter(host, picture, {
      canvas: canvas.current,
      cone: cone.current,
      arrow: arrow.current,
    });
    const update = (): void => painter.update();
    const observer = new ResizeObserver(() => painter.resize());
    observer.observe(canvas.current);
    const stops = [
      painter.stop,
      frames.on('frame', update),
      picture.latest.subscribe(update),
      () => observer.disconnect(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [host, picture, frames]);
  const stage = useMemo(() => computed(() => picture.latest.value?.stage ?? 'none'), [picture]);

  return (
    <button
      type="button"
      class="minimap"
      tabIndex={-1}
      data-control="map"
      data-picture={stage}
      aria-label={text('action.map')}
      {...useLift(() => host.open('map'))}
    >
      <canvas ref={canvas} />
      <i class="cone" ref={cone} />
      <i class="arrow" ref={arrow}>
        <Icon name="hero" />
      </i>
      <span class="north">{text('map.north')}</span>
      <BoundKeys of="map" />
      <Distance readings={readings} />
    </button>
  );
}

function Distance({ readings: { guide } }: { readings: Readings }): JSX.Element | null {
  const words = useMemo(() => computed(() => text('map.metres', { metres: guide.metres.value })), [guide]);
  if (!guide.reach.value) return null;
  return (
    <span class="distance" data-reach={guide.reach}>
      <Icon name="ping" />
      {words}
    </span>
  );
}
