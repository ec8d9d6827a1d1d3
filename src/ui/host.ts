import type { EventSource } from '../core/events.ts';
import type { Shot } from '../core/shot.ts';
import type { Vec3 } from '../core/vector.ts';
import type { Controls } from '../input/controls.ts';
import type { KeyChanges } from '../input/keymap.ts';
import type { Command } from '../sim/commands.ts';
import type { GameView } from '../sim/game-view.ts';
import type { SavesHost } from './saves/host.ts';
import type { SCREEN_NAMES } from './screen-names.ts';

export type ScreenName = (typeof SCREEN_NAMES)[number];

export const BUTTON_SIZES = ['normal', 'large', 'largest'] as const;
export const BUTTON_SIDES = ['left', 'right'] as const;

/** The tabs of the settings page. */
export const SETTING_GROUPS = ['game', 'picture', 'sound', 'input', 'keys'] as const;
export type SettingGroup = (typeof SETTING_GROUPS)[number];

export type SettingValue = string | number | boolean | KeyChanges;

/** How a setting is shown, and what it may be. */
export type SettingField = { group: SettingGroup } & (
  | { kind: 'choice'; options: readonly (string | number)[] }
  | { kind: 'slider'; min: number; max: number; step: number }
  | { kind: 'toggle' }
  | { kind: 'keys' }
);

export interface SettingsForm {
  readonly fields: Record<string, SettingField>;
  readonly values: Record<string, SettingValue> & {
    buttonSize: (typeof BUTTON_SIZES)[number];
    buttonSide: (typeof BUTTON_SIDES)[number];
    lessMotion: boolean;
    keys: KeyChanges;
  };
  readonly events: EventSource<{ type: 'changed' }>;
  readonly storageRefused: boolean;
  change(name: string, value: SettingValue): void;
}

/** What the interface needs of the rest of the program. */
export interface InterfaceHost {
  readonly game: GameView;
  readonly controls: Controls;
  readonly settings: SettingsForm;
  readonly saves: SavesHost;
  /** The names of the levels. */
  readonly levels: readonly string[];
  /** Where a point above `position` shows, in CSS pixels; false if it is behind the camera. */
  project(position: Vec3, liftMetres: number, out: { x: number; y: number }): boolean;
  /** The screen that is open, and has the game paused. */
  screen(): ScreenName | null;
  /** One screen takes another's place. */
  open(screen: ScreenName | null): void;
  /** Has the camera show a shot, until it is called with `null`. */
  film(shot: Shot | null): void;
  /** Where the camera faces. */
  viewYaw(): number;
  /** Gives the game a command, and says whether it was carried out. A refusal is shown to the player. */
  ask(command: Command): boolean;
  /** The text of a replay file, from the level's start to now. */
  recording(): string;
  /** Opens the inspector at a tab. */
  inspect(tab: string): void;
  stopReading(): void;
  travel(level: string): void;
}
