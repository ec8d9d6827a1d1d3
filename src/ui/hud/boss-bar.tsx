import '../styles/boss-bar.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { BossRules } from '../../content/boss.ts';
import { ELEMENT_COLOURS } from '../../content/elements.ts';
import type { GameView } from '../../sim/game-view.ts';
import { Icon } from '../icon.tsx';
import { text, translated } from '../text.ts';
import { BossReadings } from './boss-readings.ts';
import { Gauge } from './gauge.tsx';
import type { Frames } from './part.ts';

interface Props {
  rules: BossRules;
  readings: BossReadings;
}

/** A card for a boss's entrance and for its fall, and its bar between the two. */
export function BossBar({ game, frames }: { game: GameView; frames: Frames }): JSX.Element | null {
  const readings = useMemo(() => new BossReadings(), []);
  useLayoutEffect(() => frames.on('frame', () => readings.update(game.state)), [game, frames, readings]);
  const rules = readings.rules.value;
  const shows = readings.shows.value;
  if (!rules) return null;
  if (shows === 'bar') return <Bar rules={rules} readings={readings} />;
  return (
    <div key={shows} class="boss-card" role="status" data-panel="boss">
      <p>{translated(shows === 'entrance' ? rules.title : rules.name)}</p>
      <h2>{shows === 'entrance' ? translated(rules.name) : text('boss.defeated')}</h2>
    </div>
  );
}

function Bar({ rules, readings }: Props): JSX.Element {
  const ward = readings.ward.value;
  const advice = readings.advice.value;
  return (
    <div
      class="boss-bar"
      data-panel="boss"
      data-advice={advice}
      style={ward ? { '--ward': ELEMENT_COLOURS[ward] } : {}}
    >
      <header>
        <h2>{translated(rules.name)}</h2>
        <p>{translated(rules.title)}</p>
        <Pips count={rules.phases.length} lit={rules.phases.length - readings.phase.value} />
      </header>
      <Health rules={rules} readings={readings} />
      <Gauge kind="boss-stagger" share={readings.stagger} />
      <footer aria-live="polite">
        {ward && (
          <span class="boss-ward">
            <Icon name={ward} />
            <Pips count={readings.wardFull.value} lit={readings.wardLeft.value} />
          </span>
        )}
        {advice && <span key={advice}>{text(`boss.${advice}`)}</span>}
      </footer>
    </div>
  );
}

function Health({ rules: { name, phases }, readings }: Props): JSX.Element {
  const share = readings.health.value;
  const figures = {
    name: translated(name),
    percent: Math.ceil(share * 100),
    phase: readings.phase.value + 1,
    phases: phases.length,
  };
  return (
    <div class="boss-health" role="img" aria-label={text('boss.health', figures)} style={{ '--share': share }}>
      <i class="trail" />
      <i class="fill" />
      {phases.slice(1).map(({ fromHpShare }) => (
        <b key={fromHpShare} style={{ '--at': fromHpShare }} />
      ))}
    </div>
  );
}

function Pips({ count, lit }: { count: number; lit: number }): JSX.Element {
  return (
    <span class="boss-pips" aria-hidden="true">
      {Array.from({ length: count }, (_, index) => (
        <i key={index} data-lit={index < lit} />
      ))}
    </span>
  );
}
