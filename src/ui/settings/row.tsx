import type { ComponentType, JSX } from 'preact';
import type { InterfaceHost, SettingGroup } from '../host.ts';

/** What a file named `NAME.row.tsx`, anywhere under `src/ui/`, adds to the settings page. */
export interface SettingsRow {
  group: SettingGroup;
  /** `host` is `null` at the title, where no game is running. */
  Row: ComponentType<{ host: InterfaceHost | null }>;
}

interface ActionRowProps {
  /** Its `data-row`. */
  name: string;
  title: string;
  about?: string;
  /** The word on its button. */
  verb: string;
  act(): void;
}

/** A row that does something when it is pressed. */
export function ActionRow({ name, title, about, verb, act }: ActionRowProps): JSX.Element {
  return (
    <button type="button" class="row" data-row={name} onClick={act}>
      <span>
        <strong>{title}</strong>
        {about && <small>{about}</small>}
      </span>
      <span class="pill">{verb}</span>
    </button>
  );
}
