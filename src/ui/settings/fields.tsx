import type { JSX } from 'preact';
import type { SettingField, SettingsForm, SettingValue } from '../host.ts';
import { KoreanName } from '../language/korean-name.tsx';
import { textOr } from '../text.ts';

interface FieldProps<Kind extends SettingField['kind']> {
  name: string;
  field: Extract<SettingField, { kind: Kind }>;
  value: SettingValue;
  change(value: SettingValue): void;
}

/** The row of one setting. */
export function Field({ settings, name }: { settings: SettingsForm; name: string }): JSX.Element {
  const field = settings.fields[name];
  const props = { name, value: settings.values[name], change: (to: SettingValue) => settings.change(name, to) };
  if (field.kind === 'choice') return <Choice field={field} {...props} />;
  if (field.kind === 'slider') return <Slider field={field} {...props} />;
  return <Toggle {...props} />;
}

const labelOf = (name: string): string => textOr(`settings.${name}`, name);

function Label({ name }: { name: string }): JSX.Element {
  const about = textOr(`settings.${name}.about`, '');
  return (
    <span>
      {labelOf(name)}
      {about && <small>{about}</small>}
    </span>
  );
}

function Choice({ name, field, value, change }: FieldProps<'choice'>): JSX.Element {
  return (
    <div class="row" role="radiogroup" aria-label={labelOf(name)}>
      <Label name={name} />
      <span class="choice">
        {field.options.map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => change(option)} />
            <OptionName name={name} option={option} />
          </label>
        ))}
      </span>
    </div>
  );
}

function OptionName({ name, option }: { name: string; option: string | number }): JSX.Element | string {
  const words = textOr(`settings.${name}.${option}`, String(option));
  return name === 'language' && option === 'ko' ? <KoreanName label={words} /> : words;
}

function Slider({ name, field: { min, max, step }, value, change }: FieldProps<'slider'>): JSX.Element {
  return (
    <label class="row">
      <Label name={name} />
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

export function Toggle({ name, value, change }: Omit<FieldProps<'toggle'>, 'field'>): JSX.Element {
  return (
    <label class="row">
      <Label name={name} />
      <input type="checkbox" name={name} checked={value === true} onChange={() => change(value !== true)} />
    </label>
  );
}
