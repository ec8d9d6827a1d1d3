import type { ComponentType } from 'preact';
import type { InterfaceHost, SettingGroup } from '../host.ts';

/** What a file named `NAME.row.tsx`, anywhere under `src/ui/`, adds to the settings page. */
export interface SettingsRow {
  group: SettingGroup;
  /** `host` is `null` at the title, where no game is running. */
  Row: ComponentType<{ host: InterfaceHost | null }>;
}
