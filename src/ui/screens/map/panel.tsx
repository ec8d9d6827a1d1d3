import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { heightAt } from '../../../content/heightfield.ts';
import { regionAt } from '../../../content/regions.ts';
import { WADING_METRES } from '../../../content/solids.ts';
import { MAP_KEYS, SHORTCUT_KEYS } from '../../../input/bindings.ts';
import { type Quarry, sourcesOf } from '../../../sim/guide/quarry.ts';
import type { Guide } from '../../../sim/guide/state.ts';
import { heroOf } from '../../../sim/state.ts';
import { warpHindrance } from '../../../sim/world/waystones.ts';
import { hands } from '../../hands.ts';
import type { InterfaceHost } from '../../host.ts';
import { Icon, type IconName } from '../../icon.tsx';
import { Key } from '../../keys.tsx';
import { useKeys } from '../../kit/focus.ts';
import { stopsIn } from '../../kit/stops.ts';
import type { Chart } from '../../map/chart.ts';
import type { Marker } from '../../map/markers.ts';
import { nameOf, text, translated } from '../../text.ts';
import { FinderList, sourcesText } from '../finder/list.tsx';

interface Props {
  host: InterfaceHost;
  chart: Chart;
}

const INVITATIONS = { touch: 'map.tapToPing', keyboard: 'map.clickToPing', pad: 'map.aimToPing' } as const;

/** The card over the map: the finder's list, or else the selected marker, the ping, or what was last looked for. */
export function MapPanel(props: Props): JSX.Element {
  const { host, chart } = props;
  const marker = chart.selected.value;
  // The markers are listed anew whenever the ping changes.
  const guide = chart.markers.value && host.game.state.guide;
  const { quarry } = host.game.state;
  if (chart.finding.value) return <Finder {...props} />;
  if (marker) return <MarkerCard key={marker.id} {...props} marker={marker} />;
  if (guide) return <PingCard {...props} guide={guide} />;
  if (quarry) return <QuarryCard {...props} quarry={quarry} />;
  return <p class="invitation">{text(INVITATIONS[hands.device.value])}</p>;
}

/** With `takesFocus`, its first button has the keyboard, and the map gets it back afterwards. */
function Card(props: { title: string; takesFocus?: boolean; children: ComponentChildren }): JSX.Element {
  const { title, takesFocus, children } = props;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const screen = card.current?.closest<HTMLElement>('.screen');
    if (takesFocus) stopsIn(card.current)[0]?.focus();
    return () => screen?.focus();
  }, [takesFocus]);
  return (
    <section class="card paper" aria-label={title} aria-live="polite" ref={card}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** The arrows move the map and not the focus, so a card's button needs a key of its own. */
function KeyedPill({ icon, words, act }: { icon: IconName; words: string; act(): void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useKeys(button, ({ code, repeat }) => {
    if (code === SHORTCUT_KEYS.other && !repeat) act();
    return code === SHORTCUT_KEYS.other;
  });
  return (
    <button type="button" class="pill" aria-label={words} ref={button} onClick={act}>
      <Icon name={icon} />
      {words}
      <Key code={SHORTCUT_KEYS.other} />
    </button>
  );
}

function MarkerCard({ host, chart, marker }: Props & { marker: Marker }): JSX.Element {
  const isAwake = marker.look === 'waystone';
  const hindrance = isAwake ? warpHindrance(heroOf(host.game.state)) : null;
  return (
    <Card title={marker.title} takesFocus>
      <p>{marker.about}</p>
      {hindrance && <p class="caution">{text(`map.noTravel.${hindrance}`)}</p>}
      {marker.camp?.phase === 'cleared' && <p class="caution">{text('map.cleared')}</p>}
      <div class="choices">
        {isAwake && !hindrance && (
          <button type="button" class="pill" onClick={() => chart.warp(marker)}>
            <Icon name="waystone" />
            {text('map.travel')}
          </button>
        )}
        <KeyedPill icon="ping" words={text('map.guide')} act={() => chart.ping(marker)} />
      </div>
    </Card>
  );
}

function PingCard({ host, chart, guide: { goal, reach, metres, points } }: Props & { guide: Guide }): JSX.Element {
  const { level, state } = host.game;
  const marker = chart.markers.value.find(({ x, z }) => x === goal.x && z === goal.z);
  const isAfloat = heightAt(level.heightfield, goal.x, goal.z) < level.landscape.waterLevelMetres - WADING_METRES;
  const region = isAfloat ? undefined : regionAt(level.landscape, goal.x, goal.z);
  const place = marker?.title ?? (region ? translated(region.title) : text('map.ping'));
  const end = points[points.length - 1];
  const gap = Math.round(Math.hypot(goal.x - end.x, goal.y - end.y, goal.z - end.z));
  return (
    <Card title={state.quarry ? nameOf(state.quarry.kind, state.quarry.name) : place}>
      {state.quarry && <p>{sourcesText(sourcesOf(host.game, state.quarry))}</p>}
      <p>{text('map.onFoot', { metres: Math.round(metres) })}</p>
      {reach !== 'walk' && <p class="caution">{text('map.short', { metres: gap })}</p>}
      <div class="choices">
        <KeyedPill icon="resume" words={text('map.go')} act={() => host.open(null)} />
        <ClearButton chart={chart} />
      </div>
    </Card>
  );
}

/** The finder's marks outlast the walk to the first of them. */
function QuarryCard({ host, chart, quarry }: Props & { quarry: Quarry }): JSX.Element {
  return (
    <Card title={nameOf(quarry.kind, quarry.name)}>
      <p>{sourcesText(sourcesOf(host.game, quarry))}</p>
      <div class="choices">
        <KeyedPill icon="search" words={text('map.next')} act={() => chart.find(quarry)} />
        <ClearButton chart={chart} />
      </div>
    </Card>
  );
}

function ClearButton({ chart }: Pick<Props, 'chart'>): JSX.Element {
  return (
    <button type="button" class="pill" onClick={() => chart.clearPing()}>
      {text('map.clear')}
      <Key code={MAP_KEYS.clear[0]} />
    </button>
  );
}

function Finder({ host, chart }: Props): JSX.Element {
  return (
    <Card title={text('map.finder')} takesFocus>
      <FinderList game={host.game} find={(quarry) => chart.find(quarry)} />
    </Card>
  );
}
