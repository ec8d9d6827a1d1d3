import journal from 'game-icon:open-book';
import reactions from 'game-icon:round-bottom-flask';
import stairs from 'game-icon:stairs';
import character from 'game-icon:swordwoman';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MENU_KEY, NAVIGATION_KEYS, SCREEN_KEYS } from '../../../input/bindings.ts';
import { heroOf } from '../../../sim/state.ts';
import { FullScreenButton } from '../../full-screen.tsx';
import { hands } from '../../hands.ts';
import { Icon, type IconSource } from '../../icon.tsx';
import { BoundKeys, Key } from '../../keys.tsx';
import { useBackdrop } from '../../kit/backdrop.ts';
import { BackButton, Button, Frame, Scroll, useKeyboardFocus } from '../../kit/index.ts';
import { Portrait } from '../../portrait.tsx';
import { nameOf, text, translated } from '../../text.ts';
import { Experience } from '../character/experience.tsx';
import type { ScreenProps } from '../screen.ts';
import { PAGES, type PageName, pagesOf } from './pages.tsx';

const SCREENS = { character, bag: 'bag', journal, map: 'map', reactions } as const satisfies Record<string, IconSource>;

/** The key that opens a door from here. */
function DoorKey({ name }: { name: string }): JSX.Element | null {
  if (name === 'resume') return <Key code={MENU_KEY} />;
  if (!(name in SCREEN_KEYS)) return null;
  const control = name as keyof typeof SCREEN_KEYS;
  const works = hands.device.value === 'pad' ? name === 'map' : !NAVIGATION_KEYS.test(hands.keymap.value[control][0]);
  return works ? <BoundKeys of={control} /> : null;
}

/** The hub, which leads to every other screen, and the pages that are a step behind it. */
export default function PauseMenu(props: ScreenProps): JSX.Element {
  const [page, setPage] = useState<{ name: PageName; isOpen: boolean } | null>(null);
  const show = (name: PageName): void => setPage({ name, isOpen: true });
  if (!page?.isOpen) return <Hub {...props} last={page?.name ?? props.cameBackFrom ?? 'resume'} show={show} />;
  return <Book {...props} open={page.name} show={show} close={() => setPage({ ...page, isOpen: false })} />;
}

function Hub({ host, back, last, show }: ScreenProps & { last: string; show(page: PageName): void }): JSX.Element {
  const root = useKeyboardFocus<HTMLDivElement>();
  const { state, level } = host.game;
  const { kind } = heroOf(state);
  const region = level.landscape.regions.find(({ id }) => id === state.regionId);
  const door = (
    name: keyof typeof SCREENS | PageName | 'resume' | 'descent',
    icon: IconSource,
    act: () => void,
  ): JSX.Element => (
    <button
      key={name}
      type="button"
      class="ringed"
      aria-label={text(`menu.${name}`)}
      data-door={name}
      data-autofocus={name === last || undefined}
      onClick={act}
    >
      <Icon name={icon} />
      <span>{text(`menu.${name}`)}</span>
      <DoorKey name={name} />
    </button>
  );
  return (
    <div class="screen hub" {...useBackdrop(() => host.open(null))}>
      <div class="hub-panel" role="dialog" aria-modal="true" aria-label={text('menu.title')} ref={root}>
        <header class="frame-head">
          <BackButton back={back} />
          <div class="hub-words">
            <h2>{nameOf('fighter', kind)}</h2>
            <p>{translated(region?.title ?? level.title)}</p>
            <Experience game={host.game} />
          </div>
          <Portrait kind={kind} />
          <FullScreenButton />
        </header>
        <nav class="paper scroll">
          {door('resume', 'resume', () => host.open(null))}
          {state.descent.stage !== 'outside' && door('descent', stairs, () => host.open('descent'))}
          {(Object.keys(SCREENS) as (keyof typeof SCREENS)[]).map((name) =>
            door(name, SCREENS[name], () => host.open(name)),
          )}
          {pagesOf(host).map((name) => door(name, PAGES[name].icon, () => show(name)))}
        </nav>
      </div>
    </div>
  );
}

interface BookProps extends ScreenProps {
  open: PageName;
  show(page: PageName): void;
  close(): void;
}

function Book({ open, show, close, ...props }: BookProps): JSX.Element {
  const { Page } = PAGES[open];
  const resume = (
    <Button icon="resume" onClick={() => props.host.open(null)}>
      {text('menu.resume')}
    </Button>
  );
  return (
    <Frame name="book" title={text(`menu.${open}`)} label={text('menu.title')} aside={resume} close={close}>
      <nav class="scroll" data-column>
        {pagesOf(props.host).map((name) => (
          <button
            key={name}
            type="button"
            class="entry"
            aria-current={name === open}
            data-autofocus={name === open || undefined}
            onFocus={() => show(name)}
            onClick={() => show(name)}
          >
            <Icon name={PAGES[name].icon} />
            {text(`menu.${name}`)}
          </button>
        ))}
      </nav>
      <section key={open} class="paper leaf" aria-label={text(`menu.${open}`)}>
        {/* The settings scroll under their own tabs. */}
        {open === 'settings' ? (
          <Page {...props} />
        ) : (
          <Scroll>
            <Page {...props} />
          </Scroll>
        )}
      </section>
    </Frame>
  );
}
