import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { goldenShare } from '../../../core/golden.ts';
import type { Bench } from '../../workbench/bench.ts';
import type { Tool } from '../../workbench/tool.ts';
import { Note, Row, Section } from '../../workbench/widgets.tsx';
import type { Findings } from '../findings.ts';
import { KEPT_FRAMES, type Series, Timings } from '../timings.ts';
import { Swatch } from './parts.tsx';

const GRAPH = { barPixels: 5, heightPixels: 200 };
/** The graph's top is the power of two that this share of the frames fits under. */
const FITTING_SHARE = 0.95;
const SIDES = { simulation: { title: 'Simulation', hues: [0, 110] }, views: { title: 'Views', hues: [165, 320] } };

/** Frames are timed only while this tab shows, since reading the clock has a cost of its own. */
export function createFramesTool(bench: Bench, findings: Findings): Tool {
  const { loop, stage } = bench.host;
  const timings = new Timings();
  // A pause keeps the graph as it was, to be read.
  const watch = { begin: () => bench.clock.held.peek() || timings.begin(), end: timings.end.bind(timings) };
  return {
    Panel: () => <Frames bench={bench} timings={timings} />,
    shown(on) {
      findings.timings = on ? timings : null;
      loop.watch = on ? watch : null;
      stage.lap = on ? (part) => timings.lap('views', part) : null;
    },
  };
}

/** Warm for the simulation and cool for the views. */
function colourOf({ series }: Timings, one: Series): string {
  const rank = series.filter(({ side }) => side === one.side).indexOf(one);
  const [from, to] = SIDES[one.side].hues;
  return `hsl(${from + (to - from) * goldenShare(rank)} 75% ${rank % 2 === 0 ? 58 : 70}%)`;
}

function Frames({ bench, timings }: { bench: Bench; timings: Timings }): JSX.Element {
  bench.pulse.value;
  const alone = useSignal<Series | null>(null);
  const { calls, triangles } = bench.host.stage.renderer.info.render;
  if (timings.frames === 0) return <Note>Frames are timed while the clock runs.</Note>;
  const totalOf = (series: Series[]): string =>
    `${series.reduce((sum, each) => sum + timings.meanOf(each.milliseconds), 0).toFixed(2)} ms`;
  const sides = (['simulation', 'views'] as const).map((side) => timings.series.filter((each) => each.side === side));
  return (
    <>
      <Section title="Main thread" aside={`last ${timings.kept} frames`}>
        <Graph timings={timings} series={alone.value ? [alone.value] : sides.flat()} />
        <Row name="A frame">
          {totalOf(timings.series)}
          <span class="bench-faint">
            at {Math.round(1000 / (timings.meanOf(timings.intervals) || Infinity))} a second
          </span>
        </Row>
        <Row name="Drawn">
          {calls} calls, {Math.round(triangles / 1000)} k triangles
        </Row>
      </Section>
      {sides.map(
        (series) =>
          series.length > 0 && (
            <Section
              key={series[0].side}
              title={SIDES[series[0].side].title}
              aside={`${totalOf(series)} · mean, worst`}
            >
              <ul class="bench-list inspector-list inspector-systems">
                {series.map((each) => (
                  <SystemRow key={each.name} timings={timings} series={each} alone={alone} frames={timings.frames} />
                ))}
              </ul>
            </Section>
          ),
      )}
    </>
  );
}

interface SystemRowProps {
  timings: Timings;
  series: Series;
  alone: Signal<Series | null>;
  /** A series changes in place, so this is what tells the row to draw again. */
  frames: number;
}

function SystemRow({ timings, series, alone }: SystemRowProps): JSX.Element {
  const isAlone = alone.value === series;
  return (
    <li>
      <button
        type="button"
        title="Graph it alone"
        aria-current={isAlone}
        onClick={() => (alone.value = isAlone ? null : series)}
      >
        <Swatch mark="fill" colour={colourOf(timings, series)} />
        <span class="inspector-grow">{series.name}</span>
        <span>{timings.meanOf(series.milliseconds).toFixed(2)}</span>
        <span class="inspector-figure">{Math.max(...series.milliseconds).toFixed(1)}</span>
      </button>
    </li>
  );
}

/** A stacked bar for each frame, the latest on the right. */
function Graph({ timings, series }: { timings: Timings; series: Series[] }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const slots = Array.from({ length: KEPT_FRAMES }, (_, bar) => (timings.frames + bar) % KEPT_FRAMES);
  const totals = slots.map((slot) => series.reduce((sum, { milliseconds }) => sum + milliseconds[slot], 0));
  const high = totals.sort((a, b) => b - a)[Math.floor(timings.kept * (1 - FITTING_SHARE))];
  const top = 2 ** Math.ceil(Math.log2(Math.max(high, 1)));
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    const floors = slots.map((): number => GRAPH.heightPixels);
    for (const each of series) {
      context.fillStyle = colourOf(timings, each);
      slots.forEach((slot, bar) => {
        const pixels = (each.milliseconds[slot] / top) * GRAPH.heightPixels;
        floors[bar] -= pixels;
        if (pixels > 0) context.fillRect(bar * GRAPH.barPixels, floors[bar], GRAPH.barPixels, pixels);
      });
    }
  });
  return (
    <figure class="inspector-graph">
      <canvas
        ref={canvas}
        role="img"
        aria-label="Time in each frame, by system"
        width={KEPT_FRAMES * GRAPH.barPixels}
        height={GRAPH.heightPixels}
      />
      <span>{top} ms</span>
      <span>{top / 2} ms</span>
    </figure>
  );
}
