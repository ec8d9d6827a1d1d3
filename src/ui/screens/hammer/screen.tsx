import anvil from 'game-icon:anvil-impact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { HammerRules } from '../../../content/trades/index.ts';
import { radians } from '../../../core/maths.ts';
import { lerpVec, vec3 } from '../../../core/vector.ts';
import { SHORTCUT_KEYS } from '../../../input/bindings.ts';
import { gearByUid, itemNamed } from '../../../sim/items/bag.ts';
import type { Gear } from '../../../sim/items/progress.ts';
import { finishOf, mostPoints, pointsOf } from '../../../sim/trades/scoring.ts';
import type { Bonus, Smithing } from '../../../sim/trades/state.ts';
import type { InterfaceHost } from '../../host.ts';
import { useReading } from '../../hud/part.ts';
import { Icon } from '../../icon.tsx';
import { ItemIcon } from '../../items/item-icon.tsx';
import { Key } from '../../keys.tsx';
import { comparisonLines, pieceName } from '../../kit/comparison.ts';
import { Button, Lines, useKeyboardFocus, useKeys } from '../../kit/index.ts';
import { starsOf } from '../../kit/rarity.ts';
import { text } from '../../text.ts';
import { bonusWords, finishName } from '../counter/describe.ts';
import type { ScreenProps } from '../screen.ts';
import { Rings } from './rings.tsx';
import { offsetOfPress } from './timing.ts';

const STRIKE_KEY = 'Space';
const SKIP_KEY = SHORTCUT_KEYS.second;
/** From in front of her and to her right, where the hammer's whole arc shows. */
const SHOT = { liftMetres: 0.7, pitchDegrees: 9, distanceMetres: 3.7, fovDegrees: 36 };
const SHOT_TURN = radians(128);
/** On a wide screen the result stands to the right of her. */
const SHOT_ASIDE = -0.14;

type Props = ScreenProps & { smithing: Smithing };

/** The hammer game, laid over the scene. */
export default function Hammer(props: ScreenProps): JSX.Element | null {
  const { host, frames } = props;
  const { smithing } = host.game.state.trades;
  useReading(frames, () => host.game.state.trades.smithing?.stage);
  useLayoutEffect(() => {
    if (smithing)
      host.film({
        ...SHOT,
        subject: lerpVec(vec3(), smithing.stand, smithing.top, 0.4),
        screen: [innerWidth > innerHeight ? SHOT_ASIDE : 0, 0],
        yaw: smithing.yaw + SHOT_TURN,
      });
    return () => host.film(null);
  }, [smithing]);
  if (!smithing) return null;
  const gear = gearByUid(host.game.state.progress, smithing.gear);
  return (
    <div class="hammer kit" data-stage={smithing.stage}>
      {smithing.bonus ? (
        <Result host={host} gear={gear} bonus={smithing.bonus} />
      ) : (
        <Work {...props} smithing={smithing} />
      )}
      <Score host={host} gear={gear} smithing={smithing} />
    </div>
  );
}

function leave(host: InterfaceHost): void {
  if (host.ask({ type: 'leaveAnvil' })) host.open('smithy');
}

/** The whole screen is the button, and it answers as a finger lands. */
function Work(props: Props): JSX.Element {
  const { host, frames, device, smithing } = props;
  const root = useKeyboardFocus<HTMLDivElement>();
  const shown = useRef({ tick: -1, milliseconds: 0 }).current;
  useLayoutEffect(
    () =>
      frames.on('frame', () => {
        if (host.game.state.tick === shown.tick) return;
        shown.tick = host.game.state.tick;
        shown.milliseconds = performance.now();
      }),
    [frames],
  );
  const strike = ({ timeStamp }: Event): void => {
    host.ask({ type: 'strike', offsetTicks: offsetOfPress(timeStamp, shown.milliseconds) });
  };
  useKeys(root, (event) => {
    const { attack, interact } = host.controls.keymap;
    if (![STRIKE_KEY, SHORTCUT_KEYS.main, ...attack, ...interact].includes(event.code)) return false;
    if (!event.repeat) strike(event);
    return true;
  });
  const isReady = smithing.stage === 'ready';
  return (
    <div class="hammer-work" ref={root}>
      <button
        type="button"
        class="hammer-strike"
        aria-label={text('hammer.strike')}
        onPointerDown={strike}
        // Enter and a screen reader click with no pointer.
        onClick={(event) => event.detail === 0 && strike(event)}
      />
      <Rings {...props} />
      <p class="hammer-hint">
        {isReady && <span>{text('hammer.how')}</span>}
        <strong>
          {device !== 'touch' && <Key code={STRIKE_KEY} />}
          {text(`hammer.${isReady ? 'begin' : 'strike'}.${device === 'touch' ? 'touch' : 'keyboard'}`)}
        </strong>
      </p>
      <div class="hammer-skip">
        <Button code={SKIP_KEY} onClick={() => leave(host)}>
          {text('hammer.skip')}
        </Button>
      </div>
    </div>
  );
}

function Score({
  host,
  gear,
  smithing: { grades, stage },
}: {
  host: InterfaceHost;
  gear: Gear;
  smithing: Smithing;
}): JSX.Element {
  const rules = host.game.content.trades.hammer;
  return (
    <section class="hammer-score" aria-label={text('hammer.title')}>
      <header>
        <span class="thumb" data-rarity={starsOf(itemNamed(host.game.content.items, gear.item))}>
          <ItemIcon id={gear.item} />
        </span>
        <h2>{pieceName(gear.item, gear)}</h2>
      </header>
      <ol>
        {rules.cueTicks.map((_, index) => (
          <li
            key={index}
            data-grade={grades.at(index)}
            aria-current={index === grades.length && stage === 'cue'}
            aria-label={text(`hammer.${grades.at(index) ?? 'strike'}`)}
          />
        ))}
      </ol>
      <Heat rules={rules} points={pointsOf(grades)} />
      <p>{finishName(finishOf(rules, grades)?.name ?? null)}</p>
    </section>
  );
}

/** The score, with a mark for each finish. */
function Heat({ rules, points }: { rules: HammerRules; points: number }): JSX.Element {
  const most = mostPoints(rules);
  return (
    <div
      class="hammer-heat"
      role="img"
      aria-label={text('hammer.points', { points, most })}
      style={{ '--share': points / most }}
    >
      {rules.finishes.map((finish) => (
        <i
          key={finish.name}
          data-reached={points >= finish.points}
          style={{ left: `${(100 * finish.points) / most}%` }}
        />
      ))}
    </div>
  );
}

function Result({ host, gear, bonus }: { host: InterfaceHost; gear: Gear; bonus: Bonus }): JSX.Element {
  const root = useKeyboardFocus<HTMLDivElement>(() => leave(host));
  const before = { ...gear, enhancement: gear.enhancement - 1, temper: gear.temper - bonus.temper };
  const title = finishName(bonus.finish);
  return (
    <div class="hammer-result paper" role="dialog" aria-label={title} ref={root}>
      <h2 class="flourish">{title}</h2>
      <Lines lines={comparisonLines(host.game, gear, before)} />
      <p>
        <Icon name={anvil} />
        {bonusWords(bonus)}
      </p>
      <Button look="primary" icon="check" onClick={() => leave(host)}>
        {text('hammer.done')}
      </Button>
    </div>
  );
}
