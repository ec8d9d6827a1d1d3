import type { JSX } from 'preact';
import type { Bench } from './bench.ts';
import { keepTyping } from './keys.ts';
import type { Tab } from './tabs.ts';
import { Button, Note, Segments } from './widgets.tsx';

const VIEWS = [
  { value: 'game', label: 'Game', title: "The game's camera (8)" },
  { value: 'free', label: 'Free', title: 'Free camera (9): drag to turn, right-drag or WASD to move' },
  { value: 'top', label: 'Top', title: 'Top view (0): drag or WASD to move' },
] as const;

/** The toolbar over the scene, and the panel beside it. */
export function Shell({ bench, tabs }: { bench: Bench; tabs: readonly Tab[] }): JSX.Element {
  const notice = bench.notice.value;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only tidies up after the controls within it.
    <div class="bench" hidden={bench.isCovered.value} onKeyDown={keepTyping} onClick={returnKeys}>
      <div class="bench-over">
        <Toolbar bench={bench} />
        {notice && (
          <output class="bench-notice" data-tone={notice.tone}>
            {notice.text}
          </output>
        )}
      </div>
      {!bench.folded.value && <Dock bench={bench} tabs={tabs} />}
    </div>
  );
}

/** A button that was clicked gives up the focus, or Space would press it again and not jump. */
function returnKeys({ target, detail }: MouseEvent): void {
  const { activeElement } = document;
  if (detail === 0 || !(activeElement instanceof HTMLElement) || !(target instanceof Element)) return;
  if (activeElement.matches('button, summary, [type=checkbox]')) activeElement.blur();
}

function Toolbar({ bench }: { bench: Bench }): JSX.Element {
  const { clock, eye, folded, gameHasMouse, host } = bench;
  const held = clock.held.value;
  return (
    <div class="bench-toolbar" role="toolbar" aria-label="Inspector">
      <Button
        glyph={held ? 'play' : 'pause'}
        title={held ? 'Resume (/)' : 'Pause (/)'}
        primary={held}
        act={() => (clock.held.value = !held)}
      />
      <Button glyph="step" title="Step one tick (.)" act={() => clock.step()} />
      <Button title="Slow motion (,)" pressed={clock.speed.value !== 1} act={() => clock.cycleSpeed()}>
        <span class="bench-speed">{clock.speed.value}×</span>
      </Button>
      <Tick bench={bench} />
      <Segments name="Camera" value={eye.mode.value} set={(mode) => eye.use(mode)} options={VIEWS} />
      <span class="bench-mouse-only">
        <Button
          glyph="mouse"
          title="Give the mouse to the game"
          pressed={gameHasMouse.value}
          disabled={eye.mode.value !== 'game'}
          act={() => (gameHasMouse.value = !gameHasMouse.value)}
        />
      </span>
      <Button glyph="panel" title="Panel (H)" pressed={!folded.value} act={() => (folded.value = !folded.value)} />
      <Button
        glyph="close"
        title="Close the inspector (`)"
        act={() => host.controls.events.emit({ type: 'inspector' })}
      />
    </div>
  );
}

function Tick({ bench }: { bench: Bench }): JSX.Element {
  bench.pulse.value;
  return (
    <span class="bench-tick" title="Tick">
      {bench.game.state.tick}
    </span>
  );
}

function Dock({ bench, tabs }: { bench: Bench; tabs: readonly Tab[] }): JSX.Element {
  const tool = bench.tool.value;
  const showing = bench.tab.value;
  return (
    <aside class="bench-dock" aria-label="Inspector's panel">
      <div class="bench-tabs" role="tablist">
        {tabs.map(({ name, title }) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === showing}
            onClick={() => (bench.tab.value = name)}
          >
            {title}
          </button>
        ))}
      </div>
      <div class="bench-panel" role="tabpanel" key={showing}>
        {tool ? <tool.Panel /> : <Note>Loading…</Note>}
      </div>
    </aside>
  );
}
