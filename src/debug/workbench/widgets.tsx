import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Glyph, type GlyphName } from './glyphs.tsx';

interface Parent {
  children?: ComponentChildren;
}

/** A titled group of a panel. `aside` sits at the end of the title's line. */
export function Section({
  title,
  aside,
  children,
}: Parent & { title: string; aside?: ComponentChildren }): JSX.Element {
  return (
    <section class="bench-section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** A name, and its value or control. */
export function Row({ name, children }: Parent & { name: string }): JSX.Element {
  return (
    <div class="bench-row" data-row={name}>
      <span>{name}</span>
      <div>{children}</div>
    </div>
  );
}

/** A sentence of help or of news. */
export function Note({ tone, children }: Parent & { tone?: 'good' | 'bad' }): JSX.Element {
  return (
    <p class="bench-note" data-tone={tone}>
      {children}
    </p>
  );
}

/** Buttons side by side, which wrap. */
export function Buttons({ children }: Parent): JSX.Element {
  return <div class="bench-buttons">{children}</div>;
}

interface ButtonProps extends Parent {
  act(): void;
  glyph?: GlyphName;
  /** Its tip, and its name if it shows no words. */
  title?: string;
  pressed?: boolean;
  primary?: boolean;
  disabled?: boolean;
}

export function Button({ act, glyph, title, pressed, primary, disabled, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="bench-button"
      title={title}
      aria-label={children ? undefined : title}
      aria-pressed={pressed}
      data-primary={primary || undefined}
      disabled={disabled}
      onClick={() => act()}
    >
      {glyph && <Glyph name={glyph} />}
      {children}
    </button>
  );
}

interface Field<Value> {
  /** Its accessible name. */
  name: string;
  value: Value;
  set(value: Value): void;
}

interface Choice<Value> extends Field<Value> {
  /** Each is a value, or a value with its words and tip. */
  options: readonly (Value | { value: Value; label: string; title?: string })[];
}

function spelt<Value extends string | number>(
  options: Choice<Value>['options'],
): { value: Value; label: string; title?: string }[] {
  return options.map((option) => (typeof option === 'object' ? option : { value: option, label: String(option) }));
}

/** One of a few, all in view. */
export function Segments<Value extends string | number>({ name, value, set, options }: Choice<Value>): JSX.Element {
  return (
    <fieldset class="bench-segments" aria-label={name}>
      {spelt(options).map((option) => (
        <Button key={option.value} title={option.title} pressed={option.value === value} act={() => set(option.value)}>
          {option.label}
        </Button>
      ))}
    </fieldset>
  );
}

/** One of many. */
export function Select<Value extends string | number>({ name, value, set, options }: Choice<Value>): JSX.Element {
  const all = spelt(options);
  return (
    <select
      aria-label={name}
      value={value}
      onChange={({ currentTarget }) => set(all[currentTarget.selectedIndex].value)}
    >
      {all.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export function Toggle({ name, value, set, children }: Field<boolean> & Parent): JSX.Element {
  return (
    <label class="bench-toggle">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      <span>{name}</span>
      {children}
    </label>
  );
}

/** What is not a number within its limits is put back. */
export function NumberField(props: Field<number> & { min?: number; max?: number; step?: number }): JSX.Element {
  const { name, value, set, min, max, step } = props;
  return (
    <input
      type="number"
      aria-label={name}
      required
      // Keyed and uncontrolled, so that a panel which refreshes does not wipe what is being typed.
      key={value}
      defaultValue={value}
      min={min}
      max={max}
      step={step ?? 'any'}
      onChange={({ currentTarget }) => {
        if (currentTarget.reportValidity()) set(currentTarget.valueAsNumber);
        else currentTarget.valueAsNumber = value;
      }}
    />
  );
}

/** A field whose text is kept in a signal, for `matcher`. */
export function Search({
  name,
  hint = name,
  text,
}: {
  name: string;
  hint?: string;
  text: Signal<string>;
}): JSX.Element {
  return (
    <input
      type="search"
      aria-label={name}
      placeholder={hint}
      autocapitalize="off"
      value={text.value}
      onInput={({ currentTarget }) => (text.value = currentTarget.value)}
    />
  );
}

/** Whether some words hold every word of a search. */
export function matcher(search: string): (words: string) => boolean {
  const wanted = search.toLowerCase().split(' ');
  return (words) => wanted.every((word) => words.toLowerCase().includes(word));
}
