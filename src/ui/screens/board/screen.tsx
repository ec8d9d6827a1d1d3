import die from 'game-icon:perspective-dice-six-faces-five';
import ember from 'game-icon:small-fire';
import stairs from 'game-icon:stairs';
import type { JSX } from 'preact';
import type { DescentContent } from '../../../content/descent/index.ts';
import { SHORTCUT_KEYS } from '../../../input/bindings.ts';
import type { BoardState, Gift } from '../../../sim/descent/state.ts';
import { heroOf } from '../../../sim/state.ts';
import { PowerBadge, powerName, powerWords } from '../../descent/power.tsx';
import { useReading } from '../../hud/part.ts';
import { Icon } from '../../icon.tsx';
import { Button, Purse, useKeyboardFocus } from '../../kit/index.ts';
import { text } from '../../text.ts';
import type { ScreenProps } from '../screen.ts';
import { Fork, TILE_ICONS } from './fork.tsx';
import { Offer } from './offer.tsx';
import { useBoardShot } from './shot.ts';

/** What lies over the board: the die's button, a fork's two ways, an offer of boons, and what a tile gave. */
export default function BoardOverlay({ host, frames }: ScreenProps): JSX.Element {
  const { state, content } = host.game;
  const { board } = state.descent;
  const { run } = state.progress.descent;
  const root = useKeyboardFocus<HTMLDivElement>();
  const phase = useReading(frames, () => host.game.state.descent.board?.phase);
  const isUpright = useBoardShot(host, frames, phase === 'offer');
  const { health, stats } = heroOf(state);
  const hp = { hp: Math.ceil(health.hp), max: Math.ceil(stats.values.maxHp) };
  return (
    <div class="board" data-phase={phase} ref={root}>
      {board && run && (
        <>
          <header>
            <h2>{text('board.title', { depth: run.depth + 1 })}</h2>
            <span class="board-health" role="img" aria-label={text('board.health', hp)}>
              <Icon name={TILE_ICONS.rest} />
              <i style={{ '--share': hp.hp / hp.max }} />
            </span>
            <Purse icon={ember} amount={run.embers} label={text('descent.embers.count', { embers: run.embers })} />
          </header>
          {phase === 'offer' && <Offer host={host} run={run} />}
          <footer>
            <p class="board-news" role="status">
              <News rules={content.descent} board={board} stepsLeft={run.board.stepsLeft} isPure={run.pure} />
            </p>
            {phase === 'fork' && (
              <Fork host={host} board={board} stepsLeft={run.board.stepsLeft} isUpright={isUpright} />
            )}
            {phase === 'ready' && (
              <div class="buttons">
                <Button icon={stairs} onClick={() => host.open('descent')}>
                  {text('board.run')}
                </Button>
                <Button
                  look="primary"
                  icon={die}
                  autofocus
                  code={SHORTCUT_KEYS.main}
                  onClick={() => host.ask({ type: 'roll' })}
                >
                  {text('board.roll')}
                </Button>
              </div>
            )}
          </footer>
        </>
      )}
    </div>
  );
}

interface NewsProps {
  rules: DescentContent;
  board: BoardState;
  stepsLeft: number;
  isPure: boolean;
}

function News({ rules, board: { phase, face, gift }, stepsLeft, isPure }: NewsProps): JSX.Element | null {
  if (phase === 'walking' || phase === 'fork') {
    return (
      <>
        <b class="board-steps" key={stepsLeft}>
          {stepsLeft}
        </b>
        {text(phase === 'fork' ? 'board.fork' : 'board.walking', { face })}
      </>
    );
  }
  if (!gift) return phase === 'ready' && face === 0 ? <span>{text('board.hint')}</span> : null;
  return (
    <>
      {gift.curse ? <PowerBadge rules={rules} id={gift.curse} /> : <Icon name={TILE_ICONS[gift.kind]} />}
      {giftWords(rules, gift, isPure)}
    </>
  );
}

function giftWords({ curses }: DescentContent, { kind, embers, curse }: Gift, isPure: boolean): string {
  const name = powerName(curse);
  if (kind === 'chest') return text(isPure ? 'board.gift.meal' : 'board.gift.chest', { embers });
  if (kind === 'rest') return text(curse ? 'board.gift.lifted' : 'board.gift.rest', { name });
  const percent = Math.round(100 * (curses.get(curse)?.perks.emberShare ?? 0));
  return text('board.gift.curse', { name, words: powerWords(curse), percent });
}
