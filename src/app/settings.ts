import { USUAL_VOLUME } from '../audio/host.ts';
import { Emitter } from '../core/events.ts';
import { areKeyChanges, type KeyChanges } from '../input/keymap.ts';
import { QUALITIES } from '../render/quality.ts';
import { BUTTON_SIDES, BUTTON_SIZES, type SettingField, type SettingValue } from '../ui/host.ts';
import { LANGUAGE_CHOICES } from '../ui/language/index.ts';

const STORAGE_KEY = 'fivefold.settings';
/** In percent. */
const VOLUME = { group: 'sound', kind: 'slider', min: 0, max: 100, step: 5 } as const;
const INPUT_TOGGLE = { group: 'input', kind: 'toggle' } as const;

/** In the order of the settings page. */
const FIELDS = {
  language: { group: 'game', kind: 'choice', options: LANGUAGE_CHOICES },
  lessMotion: { group: 'game', kind: 'toggle' },
  haptics: { group: 'game', kind: 'toggle' },
  quality: { group: 'picture', kind: 'choice', options: QUALITIES },
  /** Frames a second; 0 is uncapped. */
  frameCap: { group: 'picture', kind: 'choice', options: [30, 60, 0] },
  masterVolume: VOLUME,
  musicVolume: VOLUME,
  effectsVolume: VOLUME,
  ambienceVolume: VOLUME,
  sensitivity: { group: 'input', kind: 'slider', min: 0.2, max: 3, step: 0.1 },
  invertHorizontal: INPUT_TOGGLE,
  invertVertical: INPUT_TOGGLE,
  buttonSize: { group: 'input', kind: 'choice', options: BUTTON_SIZES },
  buttonSide: { group: 'input', kind: 'choice', options: BUTTON_SIDES },
  pullBackOnStick: INPUT_TOGGLE,
  pullBackOnKeys: INPUT_TOGGLE,
  keys: { group: 'keys', kind: 'keys' },
} as const satisfies Record<string, SettingField>;

type ValueOf<Field> = Field extends { options: readonly (infer Option)[] }
  ? Option
  : Field extends { kind: 'slider' }
    ? number
    : Field extends { kind: 'keys' }
      ? KeyChanges
      : boolean;
export type Settings = { -readonly [Name in keyof typeof FIELDS]: ValueOf<(typeof FIELDS)[Name]> };

/** Phones run hot, so they start lower and capped. */
export function defaultSettings(device: { phone: boolean; prefersLessMotion: boolean }): Settings {
  return {
    language: 'auto',
    quality: device.phone ? 'medium' : 'high',
    frameCap: device.phone ? 60 : 0,
    masterVolume: USUAL_VOLUME,
    musicVolume: USUAL_VOLUME,
    effectsVolume: USUAL_VOLUME,
    ambienceVolume: USUAL_VOLUME,
    sensitivity: 1,
    invertHorizontal: false,
    invertVertical: false,
    pullBackOnStick: true,
    pullBackOnKeys: false,
    buttonSize: 'normal',
    buttonSide: 'right',
    lessMotion: device.prefersLessMotion,
    haptics: true,
    keys: {},
  };
}

/** The player's settings. Only what the player changed is stored, so defaults and overrides never stick. */
export class SettingsStore {
  readonly fields = FIELDS;
  /** Changed in place, so whoever holds it always reads the latest. */
  readonly values: Settings;
  readonly events = new Emitter<{ type: 'changed'; name: string }>();
  /** Whether the browser refused to store the last change. */
  storageRefused = false;

  private readonly chosen: Partial<Settings>;

  /** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(
    defaults: Settings,
    overrides: Partial<Settings>,
    private readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>,
  ) {
    this.chosen = this.readStored();
    this.values = { ...defaults, ...this.chosen, ...overrides };
  }

  change(name: string, value: SettingValue): void {
    if (!isValid(name, value)) throw new Error(`${JSON.stringify(value)} is not a value of the setting "${name}"`);
    Object.assign(this.chosen, { [name]: value });
    Object.assign(this.values, { [name]: value });
    try {
      this.storage().setItem(STORAGE_KEY, JSON.stringify(this.chosen));
      this.storageRefused = false;
    } catch {
      this.storageRefused = true;
    }
    this.events.emit({ type: 'changed', name });
  }

  /** Whatever cannot be read falls back to its default. */
  private readStored(): Partial<Settings> {
    try {
      const stored: object = JSON.parse(this.storage().getItem(STORAGE_KEY) ?? '{}');
      return Object.fromEntries(Object.entries(stored).filter(([name, value]) => isValid(name, value)));
    } catch {
      return {};
    }
  }
}

/** The settings that this browser has stored, over the defaults for its device. */
export function browserSettings(overrides: Partial<Settings>): SettingsStore {
  const phone = matchMedia('(pointer: coarse)').matches;
  const prefersLessMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return new SettingsStore(defaultSettings({ phone, prefersLessMotion }), overrides, () => localStorage);
}

function isValid(name: string, value: unknown): boolean {
  if (!Object.hasOwn(FIELDS, name)) return false;
  const field: SettingField = FIELDS[name as keyof Settings];
  if (field.kind === 'choice') return field.options.some((option) => option === value);
  if (field.kind === 'slider') return typeof value === 'number' && value >= field.min && value <= field.max;
  return field.kind === 'keys' ? areKeyChanges(value) : typeof value === 'boolean';
}
