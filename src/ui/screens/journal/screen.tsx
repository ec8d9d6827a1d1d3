import book from 'game-icon:open-book';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Quest } from '../../../content/quests/quest.ts';
import { SHORTCUT_KEYS } from '../../../input/bindings.ts';
import { entryOf } from '../../../sim/quests/conditions.ts';
import { currentStep, giverOf } from '../../../sim/quests/standing.ts';
import { personNamed } from '../../../sim/village/people.ts';
import type { InterfaceHost } from '../../host.ts';
import { goalText, questText } from '../../hud/goal-words.ts';
import { Icon, type IconSource } from '../../icon.tsx';
import { Button, Detail, Empty, Entry, Frame, Scroll, Tabs } from '../../kit/index.ts';
import { ItemCost, RewardList } from '../../kit/items.tsx';
import { text } from '../../text.ts';
import type { ScreenProps } from '../screen.ts';
import { PAGES, type Page, questsOn, rewardsOf } from './pages.ts';

const LINES: Record<Quest['line'], { icon: IconSource; colour: string }> = {
  main: { icon: 'portal', colour: '#b9892f' },
  companion: { icon: 'companion', colour: '#2f9c68' },
  side: { icon: 'talk', colour: '#3f79b8' },
};
const PAGE_ICONS: Record<Page, IconSource> = { active: 'goal', rumours: 'offer', finished: 'check' };
/** Of the steps that are behind her, only the latest are listed while the quest is under way. */
const PAST_STEPS_SHOWN = 2;

interface CardProps {
  host: InterfaceHost;
  quest: Quest;
  page: Page;
  revision: number;
}

export default function Journal({ host, back, revision }: ScreenProps): JSX.Element {
  const { game } = host;
  const { tracked } = game.state.progress.quests;
  const [page, setPage] = useState<Page>('active');
  const [chosenId, choose] = useState(tracked);
  const quests = questsOn(game, page);
  const chosen = quests.find(({ id }) => id === chosenId) ?? quests[0];
  const tabs = PAGES.map((id) => ({ id, label: text(`journal.${id}`), icon: PAGE_ICONS[id] }));
  const title = text('journal.title');
  return (
    <Frame
      name="journal"
      title={title}
      icon={book}
      close={back}
      tabs={<Tabs label={title} tabs={tabs} chosen={page} choose={setPage} />}
    >
      {!chosen && <Empty title={text(`journal.${page}.none`)}>{text(`journal.${page}.hint`)}</Empty>}
      {chosen && (
        <Scroll class="entries" key={page}>
          {quests.map((quest) => (
            <Entry
              key={quest.id}
              title={questText(quest)}
              about={page === 'finished' ? text(`journal.${quest.line}`) : goalText(game.state, quest)}
              picture={<Icon name={LINES[quest.line].icon} />}
              chosen={quest === chosen}
              choose={() => choose(quest.id)}
            >
              {quest.id === tracked && (
                <span class="journal-tracked" role="img" aria-label={text('journal.tracked')}>
                  <Icon name="goal" />
                </span>
              )}
            </Entry>
          ))}
        </Scroll>
      )}
      {chosen && <Card host={host} quest={chosen} page={page} revision={revision} />}
    </Frame>
  );
}

function Card(props: CardProps): JSX.Element {
  const { host, quest, page } = props;
  const { icon, colour } = LINES[quest.line];
  const reward = rewardsOf(quest, entryOf(host.game.state.progress, quest.id)?.passed);
  return (
    <Detail
      title={questText(quest)}
      kind={text(`journal.${quest.line}`)}
      colour={colour}
      picture={<Icon name={icon} />}
      actions={page !== 'finished' && <Actions {...props} />}
    >
      <p class="faint">{questText(quest, 'about')}</p>
      <Steps {...props} />
      {reward.coins + reward.experience > 0 && (
        <>
          <h4 class="heading">{text('journal.rewards')}</h4>
          <RewardList game={host.game} reward={reward} />
        </>
      )}
    </Detail>
  );
}

function Steps({ host, quest, page }: CardProps): JSX.Element {
  const { state } = host.game;
  const current = currentStep(state.progress, quest);
  const passed = entryOf(state.progress, quest.id)?.passed ?? [];
  const past =
    page === 'finished' ? quest.steps : quest.steps.filter(({ id }) => passed.includes(id)).slice(-PAST_STEPS_SHOWN);
  const hint = current && questText(quest, current.id, 'hint');
  const takes = current?.kind === 'talk' ? Object.entries(current.takes) : [];
  return (
    <>
      <ul class="journal-steps">
        {past.map(({ id }) => (
          <li key={id}>
            <Icon name="check" />
            {questText(quest, id)}
          </li>
        ))}
        {page !== 'finished' && (
          <li aria-current="step">
            <Icon name="goal" />
            {goalText(state, quest)}
          </li>
        )}
      </ul>
      {hint && <p class="faint">{hint}</p>}
      {takes.map(([item, need]) => (
        <ItemCost key={item} host={host} item={item} need={need} />
      ))}
    </>
  );
}

function Actions({ host, quest, page }: CardProps): JSX.Element {
  const { state } = host.game;
  const code = SHORTCUT_KEYS.main;
  const isTracked = state.progress.quests.tracked === quest.id;
  const giver = personNamed(state, giverOf(quest) ?? '');
  function guide(): void {
    if (giver && host.ask({ type: 'ping', x: giver.position.x, z: giver.position.z })) host.open(null);
  }
  if (page === 'rumours') {
    return (
      <Button look="primary" icon="ping" code={code} onClick={guide}>
        {text('map.guide')}
      </Button>
    );
  }
  return (
    <Button
      look={isTracked ? 'plain' : 'primary'}
      icon="goal"
      code={code}
      onClick={() => host.ask({ type: 'track', quest: isTracked ? null : quest.id })}
    >
      {text(isTracked ? 'journal.untrack' : 'journal.track')}
    </Button>
  );
}
