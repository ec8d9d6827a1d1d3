import saves from 'game-icon:save-arrow';
import type { ComponentType, JSX } from 'preact';
import type { InterfaceHost } from '../../host.ts';
import type { IconSource } from '../../icon.tsx';
import { Row, RowWords } from '../../kit/row.tsx';
import { SavesPage } from '../../saves/saves-page.tsx';
import { SettingsPage } from '../../settings/settings-page.tsx';
import { ShrinePage } from '../../shrines/shrine-page.tsx';
import { text, textOr } from '../../text.ts';
import { creditLines } from '../credits/sources.ts';
import type { ScreenProps } from '../screen.ts';
import { ControlsPage } from './controls-page.tsx';
import { PartyPage } from './party-page.tsx';

interface MenuPage {
  icon: IconSource;
  Page: ComponentType<ScreenProps>;
}

/** Each is named like its `menu.` string. */
export const PAGES = {
  shrine: { icon: 'waystone', Page: ShrinePage },
  party: { icon: 'party', Page: PartyPage },
  settings: { icon: 'settings', Page: SettingsPage },
  controls: { icon: 'controls', Page: ControlsPage },
  saves: { icon: saves, Page: SavesPage },
  travel: { icon: 'travel', Page: TravelPage },
  credits: { icon: 'credits', Page: CreditsPage },
} satisfies Record<string, MenuPage>;
export type PageName = keyof typeof PAGES;

/** The pages that this game has. */
export function pagesOf(host: InterfaceHost): PageName[] {
  return (Object.keys(PAGES) as PageName[]).filter((name) =>
    name === 'shrine' ? host.game.level.shrine : name !== 'travel' || host.levels.length > 0,
  );
}

function TravelPage({ host }: ScreenProps): JSX.Element {
  return (
    <>
      {host.levels.map((level) => (
        <button key={level} type="button" class="row" data-level={level} onClick={() => host.travel(level)}>
          <RowWords title={textOr(`level.${level}`, level)} about={textOr(`level.${level}.about`, '')} />
          <span class="pill">{text(level === host.game.level.name ? 'travel.restart' : 'travel.go')}</span>
        </button>
      ))}
    </>
  );
}

function CreditsPage(): JSX.Element {
  return (
    <>
      {creditLines().map(([title, about]) => (
        <Row key={title} title={title} about={about} />
      ))}
    </>
  );
}
