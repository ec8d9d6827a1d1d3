import { effect } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { AXIS_KEYS, MAP_KEYS } from '../../../input/bindings.ts';
import type { InterfaceHost } from '../../host.ts';
import { lessonOf } from '../../hud/lesson.tsx';
import { Icon, type IconName } from '../../icon.tsx';
import { Key } from '../../keys.tsx';
import { useBack } from '../../kit/focus.ts';
import { Chart } from '../../map/chart.ts';
import { ChartPainter } from '../../map/chart-painter.ts';
import { readGestures } from '../../map/gestures.ts';
import { readKeys } from '../../map/keys.ts';
import type { MapPicture } from '../../map/picture.ts';
import { type TextKey, text, translated } from '../../text.ts';
import type { ScreenProps } from '../screen.ts';
import { MapPanel } from './panel.tsx';

interface Props {
  host: InterfaceHost;
  picture: MapPicture;
}

const BUTTON_ZOOM = 1.7;
const SCALE = { metres: [5, 10, 25, 50, 100, 250, 500], leastPixels: 40 };
const HINTS: [TextKey, readonly string[]][] = [
  ['action.move', ['KeyW', 'KeyA', 'KeyS', 'KeyD']],
  ['action.zoom', AXIS_KEYS.zoomOut],
  ['map.choose', MAP_KEYS.choose.slice(0, 1)],
  ['map.waystones', [...MAP_KEYS.previousWaystone, ...MAP_KEYS.nextWaystone]],
];

/** The world map. */
export default function MapScreen({ host, picture, back }: ScreenProps): JSX.Element {
  const chart = useMemo(() => new Chart(host), [host]);
  const root = useRef<HTMLDivElement>(null);
  useBack(root, back);
  const redraw = useCanvas(root, chart, { host, picture });
  const tool = (name: TextKey, icon: IconName, act: () => void, code?: string): JSX.Element => {
    const onClick = (): void => {
      act();
      redraw();
    };
    return (
      <button type="button" aria-label={text(name)} title={text(name)} onClick={onClick}>
        <Icon name={icon} />
        {code && <Key code={code} />}
      </button>
    );
  };
  const toggleFinder = (): void => {
    chart.finding.value = !chart.finding.value;
  };
  return (
    <div class="screen map" role="dialog" aria-modal="true" aria-label={text('action.map')} tabIndex={-1} ref={root}>
      <canvas />
      <i class="crosshair" data-shown={chart.aiming} />
      <div class="safe">
        <h2>{translated(host.game.level.title)}</h2>
        <MapPanel host={host} chart={chart} />
        <div class="tools">
          <button
            type="button"
            class="finder-tool"
            aria-label={text('map.finder')}
            data-taught={lessonOf(host.game) === 'finder'}
            onClick={toggleFinder}
          >
            <Icon name="search" />
            {text('map.find')}
            <Key code={MAP_KEYS.finder[0]} />
          </button>
          {tool('map.hero', 'hero', () => chart.showHero(), MAP_KEYS.hero[0])}
          {tool('map.zoomIn', 'plus', () => chart.motion.zoomBy(BUTTON_ZOOM))}
          {tool('map.zoomOut', 'minus', () => chart.motion.zoomBy(1 / BUTTON_ZOOM))}
        </div>
        <Scale chart={chart} />
        <ul class="map-keys">
          {HINTS.map(([name, codes]) => (
            <li key={name}>
              {codes.map((code) => (
                <Key key={code} code={code} />
              ))}
              <span>{text(name)}</span>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

/** A bar of a round length. */
function Scale({ chart }: { chart: Chart }): JSX.Element {
  const pixelsPerMetre = chart.pixelsPerMetre.value;
  const metres = SCALE.metres.find((each) => each * pixelsPerMetre >= SCALE.leastPixels) ?? SCALE.metres[0];
  return (
    <p class="map-scale">
      {text('map.metres', { metres })}
      <i style={{ width: `${metres * pixelsPerMetre}px` }} />
    </p>
  );
}

/** Joins the screen's canvas to the chart, the pointers and the keys. Returns the way to ask for a frame. */
function useCanvas(root: RefObject<HTMLDivElement | null>, chart: Chart, { host, picture }: Props): () => void {
  const current = useRef<ChartPainter | null>(null);
  const redraw = (): void => current.current?.invalidate();
  useLayoutEffect(() => {
    const canvas = root.current?.querySelector('canvas');
    if (!root.current || !canvas) return undefined;
    const painter = new ChartPainter(canvas, chart, host.game, picture);
    current.current = painter;
    chart.open();
    const listening = new AbortController();
    listen(root.current, canvas, chart, painter, listening.signal);
    const observer = new ResizeObserver(() => painter.resize());
    observer.observe(canvas);
    const stopWatching = effect(() => {
      void [chart.markers.value, chart.selected.value, picture.latest.value];
      painter.invalidate();
    });
    root.current.focus();
    return () => {
      listening.abort();
      observer.disconnect();
      stopWatching();
      painter.stop();
    };
  }, [root, chart, host, picture]);
  return redraw;
}

function listen(
  root: HTMLElement,
  canvas: HTMLElement,
  chart: Chart,
  painter: ChartPainter,
  signal: AbortSignal,
): void {
  const { view, motion } = chart;
  const drawing =
    <Values extends number[]>(act: (...values: Values) => void) =>
    (...values: Values): void => {
      act(...values);
      painter.invalidate();
    };
  const gestures = {
    grab() {
      motion.halt();
      chart.aiming.value = false;
    },
    drag: drawing((right: number, down: number) => view.drag(right, down)),
    fling: drawing((right: number, down: number) => motion.fling(right, down)),
    zoom: drawing((factor: number, left: number, top: number) => view.zoom(factor, left, top)),
    tap: (left: number, top: number) => chart.choose(view.placeAt(left, top), painter.unitPixels),
  };
  readGestures(canvas, gestures, signal);
  const choose = (): void => chart.choose(view, painter.unitPixels * 0.7);
  readKeys(root, chart, { choose, redraw: () => painter.invalidate() }, signal);
}
