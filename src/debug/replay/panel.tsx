import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { Recording } from '../../sim/recording.ts';
import { downloadRecording, pickFile } from '../../ui/saves/files.ts';
import type { Bench } from '../workbench/bench.ts';
import { Button, Buttons, Note, Row, Section } from '../workbench/widgets.tsx';
import { slicesOf } from './activity.ts';
import type { Projector, Reel } from './projector.ts';
import './replay.css';

const SLICES = 100;
const SKIPS = [
  { words: '−5 s', ticks: -5 * TICKS_PER_SECOND },
  { words: '−1 tick', ticks: -1 },
  { words: '+1 tick', ticks: 1 },
  { words: '+5 s', ticks: 5 * TICKS_PER_SECOND },
];

interface Parts {
  bench: Bench;
  projector: Projector;
}

export function ReplayPanel({ bench, projector }: Parts): JSX.Element {
  const reel = projector.reel.value;
  const { game } = bench;
  return (
    <>
      {reel && <Transport bench={bench} projector={projector} reel={reel} />}
      <Section title="Recording">
        {projector.problems.value.map((problem) => (
          <Note key={problem} tone="bad">
            {problem}
          </Note>
        ))}
        {reel ? (
          <>
            <Row name="File">{reel.name}</Row>
            <Row name="Level">{`${reel.recording.level}, seed ${reel.recording.seed}`}</Row>
          </>
        ) : (
          <Note>
            The game records every visit to a level. While you watch one, your own game waits and the other tabs work as
            ever.
          </Note>
        )}
        <Buttons>
          <Button primary={!reel} act={async () => projector.load(await pickFile())}>
            Open a file
          </Button>
          {reel ? (
            <Button glyph="back" act={() => projector.eject()}>
              Back to my game
            </Button>
          ) : (
            <>
              <Button act={() => projector.load(new File([game.recording()], 'This visit'))}>Watch this visit</Button>
              <Button glyph="save" act={() => downloadRecording(game, game.recording())}>
                Save it
              </Button>
            </>
          )}
        </Buttons>
      </Section>
    </>
  );
}

function Transport({ bench, projector, reel: { recording } }: Parts & { reel: Reel }): JSX.Element {
  void bench.pulse.value;
  const { held } = bench.clock;
  const { tick } = bench.game.state;
  const shown = projector.sought.value ?? tick;
  const playOrPause = (): void => {
    if (held.value && tick === recording.ticks) void projector.seek(0);
    held.value = !held.value;
  };
  return (
    <Section title="Timeline" aside={<output>{`${clockTime(shown)} of ${clockTime(recording.ticks)}`}</output>}>
      <div class="timeline" style={{ '--reached': tick / Math.max(recording.ticks, 1) }}>
        <Activity recording={recording} />
        <input
          type="range"
          aria-label="Tick"
          min={0}
          max={recording.ticks}
          value={shown}
          onInput={({ currentTarget }) => projector.seek(currentTarget.valueAsNumber)}
        />
      </div>
      <p class="timeline-key">
        <span class="moving">Moving</span>
        <span class="fights">Fighting</span>
        <span class="commands">Menus, console</span>
      </p>
      <Buttons>
        <Button
          primary
          glyph={held.value ? 'play' : 'pause'}
          title={held.value ? 'Play the recording' : 'Pause the recording'}
          act={playOrPause}
        />
        {SKIPS.map(({ words, ticks }) => (
          <Button key={words} act={() => projector.seek(shown + ticks)}>
            {words}
          </Button>
        ))}
      </Buttons>
      <Row name="Tick">{shown === tick ? `${tick} of ${recording.ticks}` : `${tick}, on the way to ${shown}`}</Row>
    </Section>
  );
}

/** What the player was doing, along the slider. */
function Activity({ recording }: { recording: Recording }): JSX.Element {
  return useMemo(() => {
    const slices = slicesOf(recording, SLICES);
    const bars = (heights: number[], base: number): string =>
      heights.map((height, at) => (height > 0 ? `M${at} ${base}h1v${-height}h-1z` : '')).join('');
    return (
      <svg viewBox={`0 0 ${slices.length} 10`} preserveAspectRatio="none" aria-hidden="true">
        <path
          class="moving"
          d={bars(
            slices.map(({ moving }) => moving * 4),
            10,
          )}
        />
        <path
          class="fights"
          d={bars(
            slices.map(({ fights }) => Number(fights) * 3),
            5.5,
          )}
        />
        <path
          class="commands"
          d={bars(
            slices.map(({ commands }) => Number(commands) * 2),
            2,
          )}
        />
      </svg>
    );
  }, [recording]);
}

function clockTime(ticks: number): string {
  const tenths = Math.floor((ticks * 10) / TICKS_PER_SECOND);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}
