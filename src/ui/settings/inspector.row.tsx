import type { JSX } from 'preact';
import type { InterfaceHost } from '../host.ts';
import { ActionRow } from '../kit/row.tsx';
import { text } from '../text.ts';
import type { SettingsRow } from './row.tsx';

function InspectorRow({ host }: { host: InterfaceHost | null }): JSX.Element | null {
  if (!host) return null;
  const toggle = (): void => {
    host.open(null);
    host.controls.events.emit({ type: 'inspector' });
  };
  return (
    <ActionRow
      name="inspector"
      title={text('settings.inspector')}
      about={text('settings.inspector.about')}
      verb={text('settings.inspector.toggle')}
      act={toggle}
    />
  );
}

export default { group: 'game', Row: InspectorRow } satisfies SettingsRow;
