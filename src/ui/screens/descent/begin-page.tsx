import dice from 'game-icon:rolling-dices';
import stairs from 'game-icon:stairs';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SHORTCUT_KEYS } from '../../../input/bindings.ts';
import { MAX_RUN_SEED } from '../../../sim/descent/progress.ts';
import { Icon } from '../../icon.tsx';
import { Button, Detail, Lines, Scroll } from '../../kit/index.ts';
import { text } from '../../text.ts';
import { TILE_ICONS } from '../board/fork.tsx';
import type { ScreenProps } from '../screen.ts';
import { randomSeed, seedIn } from './seeds.ts';

const STEPS = [
  ['fight', 'swords'],
  ['roll', dice],
  ['boons', TILE_ICONS.boon],
  ['embers', TILE_ICONS.chest],
] as const;

/** How a run goes, and its seed and mode. */
export function BeginPage({ host, say }: ScreenProps): JSX.Element {
  const { bestDepth, bestPureDepth } = host.game.state.progress.descent;
  const [typed, setTyped] = useState(() => String(randomSeed()));
  const [pure, setPure] = useState(false);
  const seed = seedIn(typed);
  const begin = (): void => {
    if (seed === null) say(text('descent.seed.wrong', { max: MAX_RUN_SEED }));
    else host.ask({ type: 'beginRun', seed, pure });
  };
  const deepest = (depth: number): string => (depth > 0 ? text('descent.floor', { depth }) : text('descent.best.none'));
  return (
    <>
      <Scroll class="descent-pane">
        <ol class="descent-steps">
          {STEPS.map(([step, icon]) => (
            <li key={step}>
              <Icon name={icon} />
              <span>
                <strong>{text(`descent.step.${step}`)}</strong>
                <small>{text(`descent.step.${step}.words`)}</small>
              </span>
            </li>
          ))}
        </ol>
      </Scroll>
      <Detail
        title={text('descent.new')}
        colour="#d8682c"
        picture={<Icon name={stairs} />}
        actions={
          <Button look="primary" icon={stairs} code={SHORTCUT_KEYS.main} autofocus onClick={begin}>
            {text('descent.begin')}
          </Button>
        }
      >
        <div class="descent-field">
          <label for="descent-seed">{text('descent.seed')}</label>
          <input
            id="descent-seed"
            type="text"
            inputMode="numeric"
            autocomplete="off"
            maxLength={300}
            value={typed}
            aria-invalid={seed === null}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && begin()}
          />
          <Button icon={dice} label={text('descent.seed.other')} onClick={() => setTyped(String(randomSeed()))} />
        </div>
        <label class="row descent-field">
          <span>
            {text('descent.pure')}
            <small class="faint">{text('descent.pure.words')}</small>
          </span>
          <input type="checkbox" checked={pure} onChange={(event) => setPure(event.currentTarget.checked)} />
        </label>
        <Lines lines={[{ label: text('descent.best'), value: deepest(pure ? bestPureDepth : bestDepth) }]} />
      </Detail>
    </>
  );
}
