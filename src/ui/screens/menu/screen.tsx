import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Device } from '../../../input/controls.ts';
import type { InterfaceHost } from '../../host.ts';
import { Icon } from '../../icon.tsx';
import { useBackdrop } from '../../kit/backdrop.ts';
import { useKeyboardFocus } from '../../kit/focus.ts';
import { text, textOr } from '../../text.ts';
import { SettingsPage } from '../settings-page.tsx';
import { ControlsPage } from './controls-page.tsx';
import { PartyPage } from './party-page.tsx';

interface Props {
  host: InterfaceHost;
  device: Device;
}

/** Each is named like its icon and its `menu.` string. */
const PAGES = {
  controls: ControlsPage,
  settings: SettingsPage,
  party: PartyPage,
  travel: TravelPage,
  credits: CreditsPage,
} satisfies Record<string, (props: Props) => JSX.Element>;
type PageName = keyof typeof PAGES;

const CREDITS = ['icons', 'fonts', 'libraries'] as const;

export default function PauseMenu(props: Props): JSX.Element {
  const resume = (): void => props.host.open(null);
  const dialog = useKeyboardFocus<HTMLDivElement>();
  const open = useSignal<PageName>('controls');
  const Page = PAGES[open.value];
  return (
    <div class="screen menu" {...useBackdrop(resume)}>
      <div class="book" role="dialog" aria-modal="true" aria-label={text('menu.title')} ref={dialog}>
        <nav data-column>
          <h2>{text('menu.title')}</h2>
          <button type="button" class="resume" onClick={resume}>
            <Icon name="resume" />
            {text('menu.resume')}
          </button>
          {(Object.keys(PAGES) as PageName[]).map((name) => {
            const show = (): void => {
              open.value = name;
            };
            return (
              <button key={name} type="button" aria-current={open.value === name} onFocus={show} onClick={show}>
                <Icon name={name} />
                {text(`menu.${name}`)}
              </button>
            );
          })}
          <button type="button" class="resume" onClick={() => props.host.open('map')}>
            <Icon name="map" />
            {text('action.map')}
          </button>
        </nav>
        <section key={open.value} class="paper" aria-label={text(`menu.${open.value}`)} data-column>
          <Page {...props} />
        </section>
      </div>
    </div>
  );
}

function TravelPage({ host }: Props): JSX.Element {
  return (
    <>
      {host.levels.map((level) => (
        <button key={level} type="button" class="row" data-level={level} onClick={() => host.travel(level)}>
          <span>
            <strong>{textOr(`level.${level}`, level)}</strong>
            <small>{textOr(`level.${level}.about`, '')}</small>
          </span>
          <span class="pill">{text(level === host.game.level.name ? 'travel.restart' : 'travel.go')}</span>
        </button>
      ))}
    </>
  );
}

function CreditsPage(): JSX.Element {
  return (
    <>
      {CREDITS.map((name) => (
        <p key={name} class="row">
          <span>
            <strong>{text(`credits.${name}`)}</strong>
            <small>{text(`credits.${name}.by`)}</small>
          </span>
        </p>
      ))}
    </>
  );
}
