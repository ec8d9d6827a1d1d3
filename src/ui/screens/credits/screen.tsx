import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import type { GameView } from '../../../sim/game-view.ts';
import { levelOf } from '../../../sim/items/experience.ts';
import { heroOf } from '../../../sim/state.ts';
import { personName } from '../../hud/goal-words.ts';
import { Button, Scroll, useKeyboardFocus } from '../../kit/index.ts';
import { text, textOr } from '../../text.ts';
import type { ScreenProps } from '../screen.ts';
import { creditLines } from './sources.ts';

/** From low in front of the hero, with the sky behind her and room for the roll beside her. */
const SHOT = { liftMetres: 1.3, pitchDegrees: -4, distanceMetres: 5, fovDegrees: 42, screen: [-0.55, -0.25] } as const;
/** Far enough round to see past whoever she was talking to. */
const ASIDE_RADIANS = 2.2;
const TICKS_A_MINUTE = TICKS_PER_SECOND * 60;

type Row = [left: string, right: string];

/** The ending's roll. It comes to rest on its last words; with less motion it is a page to scroll. */
export default function Credits({ host }: ScreenProps): JSX.Element {
  const { game } = host;
  const leave = (): void => host.open(null);
  const root = useKeyboardFocus<HTMLDivElement>(leave);
  useLayoutEffect(() => {
    const { position, yaw } = heroOf(game.state);
    host.film({ ...SHOT, subject: position, yaw: yaw + ASIDE_RADIANS });
    return () => host.film(null);
  }, [host, game]);
  const Window = host.settings.values.lessMotion ? Scroll : 'div';
  return (
    <div class="screen ending" role="dialog" aria-modal="true" aria-label={text('menu.credits')} ref={root}>
      <Window class="ending-window">
        <div class="ending-roll">
          <header>
            <h2 class="flourish">{text('game.title')}</h2>
            <p>{text('ending.epilogue')}</p>
          </header>
          <Rows title={text('ending.cast')} rows={castOf(game)} />
          <Rows title={text('ending.journey')} rows={journeyOf(game)} />
          <Rows title={text('menu.credits')} rows={creditLines()} />
          <footer>
            <h2 class="flourish">{text('ending.thanks')}</h2>
            <p>{text('ending.free')}</p>
          </footer>
        </div>
      </Window>
      <Button autofocus icon="resume" onClick={leave}>
        {text('ending.go')}
      </Button>
    </div>
  );
}

function Rows({ title, rows }: { title: string; rows: Row[] }): JSX.Element {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {rows.map(([left, right]) => (
          <div key={left}>
            <dt>{left}</dt>
            <dd>{right}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** What became of each of them. */
function castOf({ content }: GameView): Row[] {
  return [...content.village.villagers.keys(), ...content.fighters.keys()]
    .map((kind): Row => [personName(kind), textOr(`ending.fate.${kind}`, '')])
    .filter(([, fate]) => fate !== '');
}

function journeyOf({ content, state: { progress } }: GameView): Row[] {
  const minutes = Math.round(progress.playedTicks / TICKS_A_MINUTE);
  const { list } = content.quests;
  const have = list.filter(({ id }) => progress.quests.finished.includes(id)).length;
  return [
    [text('ending.time'), text('ending.time.value', { hours: Math.floor(minutes / 60), minutes: minutes % 60 })],
    [text('ending.level'), String(levelOf(content.items, progress))],
    [text('ending.quests'), text('ending.share', { have, need: list.length })],
    [text('ending.chests'), String(progress.openedChests.length)],
  ];
}
