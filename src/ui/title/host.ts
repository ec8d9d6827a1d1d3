import type { SettingsForm } from '../host.ts';
import type { SaveShelf } from '../saves/host.ts';

export interface TitleHost extends SaveShelf {
  readonly settings: SettingsForm;
  /** Takes up the current save. */
  resume(): Promise<void>;
  /** Starts a new journey. Any that there was is kept aside. */
  begin(): Promise<void>;
  practise(): void;
  /** Says that a save is likely to be played, so that its level can be fetched meanwhile. `null` is a new game. */
  expect(level: string | null): void;
}
