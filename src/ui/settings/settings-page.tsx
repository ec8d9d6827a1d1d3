import './settings.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { languageEvents } from '../../content/strings.ts';
import { useFullScreen } from '../full-screen.tsx';
import { hands } from '../hands.ts';
import { type InterfaceHost, SETTING_GROUPS, type SettingGroup } from '../host.ts';
import { useRefreshOn } from '../kit/refresh.ts';
import { stopsIn } from '../kit/stops.ts';
import { Tabs } from '../kit/tabs.tsx';
import { text } from '../text.ts';
import { Field, Toggle } from './fields.tsx';
import { KeyRows } from './key-rows.tsx';
import type { SettingsRow } from './row.tsx';

const ROWS = import.meta.glob<SettingsRow>('../**/*.row.tsx', { eager: true, import: 'default' });

/** The settings, a tab for each group. At the title there is no game, and so no more of a host than they. */
export function SettingsPage({ host }: { host: InterfaceHost | Pick<InterfaceHost, 'settings'> }): JSX.Element {
  const { settings } = host;
  const [group, setGroup] = useState<SettingGroup>('game');
  const revision = useRefreshOn(settings.events, 'changed') + useRefreshOn(languageEvents, 'changed');
  const panel = useRef<HTMLDivElement>(null);
  // Turning the tab takes away the row that had the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) stopsIn(panel.current)[0]?.focus();
  }, [group]);
  const groups = SETTING_GROUPS.filter((id) => id !== 'keys' || id === group || hands.device.value !== 'touch');
  const names = Object.keys(settings.fields).filter((name) => settings.fields[name].group === group);
  return (
    <div class="settings">
      <Tabs
        label={text('menu.settings')}
        tabs={groups.map((id) => ({ id, label: text(`settings.group.${id}`) }))}
        chosen={group}
        choose={setGroup}
      />
      {settings.storageRefused && (
        <p class="warning" role="alert">
          {text('settings.notStored')}
        </p>
      )}
      <div
        key={group}
        class="scroll"
        role="tabpanel"
        aria-label={text(`settings.group.${group}`)}
        data-column
        ref={panel}
      >
        {group === 'keys' ? (
          <KeyRows settings={settings} revision={revision} />
        ) : (
          names.map((name) => <Field key={name} settings={settings} name={name} />)
        )}
        {group === 'picture' && document.fullscreenEnabled && <FullScreen />}
        {Object.entries(ROWS).map(
          ([file, row]) => row.group === group && <row.Row key={file} host={'game' in host ? host : null} />,
        )}
      </div>
    </div>
  );
}

function FullScreen(): JSX.Element {
  const [on, toggle] = useFullScreen();
  return <Toggle name="fullScreen" value={on} change={toggle} />;
}
