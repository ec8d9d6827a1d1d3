import type { JSX } from 'preact';
import { useEffect, useReducer, useState } from 'preact/hooks';
import type { InterfaceHost, SettingField, SettingValue } from '../host.ts';
import type { SettingsRow } from '../settings/row.tsx';
import { text, textOr } from '../text.ts';

interface FieldProps<Kind extends SettingField['kind']> {
  name: string;
  field: Extract<SettingField, { kind: Kind }>;
  value: SettingValue;
  change(value: SettingValue): void;
}

const ROWS = import.meta.glob<SettingsRow>('../**/*.row.tsx', { eager: true, import: 'default' });

export function SettingsPage({ host }: { host: InterfaceHost | Pick<InterfaceHost, 'settings'> }): JSX.Element {
  const { settings } = host;
  const [, refresh] = useReducer((revision: number, _event: unknown) => revision + 1, 0);
  useEffect(() => settings.events.on('changed', refresh), [settings]);
  return (
    <>
      {settings.storageRefused && (
        <p class="warning" role="alert">
          {text('settings.notStored')}
        </p>
      )}
      {Object.entries(settings.fields).map(([name, field]) => {
        const props = { name, value: settings.values[name], change: (to: SettingValue) => settings.change(name, to) };
        if (field.kind === 'choice') return <Choice key={name} field={field} {...props} />;
        if (field.kind === 'slider') return <Slider key={name} field={field} {...props} />;
        return <Toggle key={name} field={field} {...props} />;
      })}
      {document.fullscreenEnabled && <FullScreen />}
      {Object.entries(ROWS).map(([file, { Row }]) => (
        <Row key={file} host={'game' in host ? host : null} />
      ))}
    </>
  );
}

/** Not stored: a browser grants it only to a click. It wins back the address bar's room on a phone. */
function FullScreen(): JSX.Element {
  const [on, setOn] = useState(document.fullscreenElement !== null);
  useEffect(() => {
    const follow = (): void => setOn(document.fullscreenElement !== null);
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);
  const change = (): void => {
    setOn(!on);
    (on ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => setOn(on));
  };
  return <Toggle name="fullScreen" field={{ kind: 'toggle' }} value={on} change={change} />;
}

const labelOf = (name: string): string => textOr(`settings.${name}`, name);

function Choice({ name, field, value, change }: FieldProps<'choice'>): JSX.Element {
  return (
    <div class="row" role="radiogroup" aria-label={labelOf(name)}>
      <span>{labelOf(name)}</span>
      <span class="choice">
        {field.options.map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => change(option)} />
            {textOr(`settings.${name}.${option}`, String(option))}
          </label>
        ))}
      </span>
    </div>
  );
}

function Slider({ name, field: { min, max, step }, value, change }: FieldProps<'slider'>): JSX.Element {
  return (
    <label class="row">
      <span>{labelOf(name)}</span>
      <span class="how">
        <span aria-hidden="true">{Number(value).toFixed(Number.isInteger(step) ? 0 : 1)}</span>
        <input
          type="range"
          name={name}
          min={min}
          max={max}
          step={step}
          value={Number(value)}
          onInput={(event) => change(event.currentTarget.valueAsNumber)}
        />
      </span>
    </label>
  );
}

function Toggle({ name, value, change }: FieldProps<'toggle'>): JSX.Element {
  return (
    <label class="row">
      <span>{labelOf(name)}</span>
      <input type="checkbox" name={name} checked={value === true} onChange={() => change(value !== true)} />
    </label>
  );
}
