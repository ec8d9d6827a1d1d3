import type { JSX } from 'preact';
import { Button, NumberField, Select } from '../../workbench/widgets.tsx';
import { isSame, type Json, type JsonObject, keyOf, type Path, valueAt } from '../document/json.ts';
import type { Editor } from '../editor.ts';
import { choicesFor, suggester } from '../model/choices.ts';
import { rename } from '../model/edits.ts';
import { fieldsOf, labelOf, withKind } from '../model/fields.ts';
import { blankOf, childOf, kindsOf, optionsOf, type Schema, schemaAt, variantOf, withField } from '../model/schema.ts';
import { thingAt } from '../model/things.ts';
import type { Props } from './props.ts';

/** A field of the level: where it is, what it may hold, and what it holds, if only by default. */
interface FieldProps extends Props {
  path: Path;
  schema: Schema;
  value: Json;
  /** Its accessible name. */
  name: string;
}

const LONG_TEXT = 200;

/** A control for every field under a path, made from the level's schema. */
export function Form({ editor, path }: Props & { path: Path }): JSX.Element {
  const { level } = editor;
  return (
    <Group editor={editor} path={path} schema={schemaAt(level, path)} value={valueAt(level, path) as Json} name="" />
  );
}

function set(editor: Editor, path: Path, value: Json | undefined): void {
  const field = path.findLast((key) => typeof key === 'string');
  editor.apply(`${value === undefined ? 'Remove' : 'Set'} ${field}`, (level) => withField(level, path, value));
}

function blank(editor: Editor, path: Path, schema: Schema): Json {
  const { x, z } = editor.bench.eye.focus;
  return blankOf(schema, path, suggester(editor.level, editor.catalogue, [x, z]));
}

function isGroup(schema: Schema): boolean {
  return schema.type === 'object' || schema.oneOf !== undefined || (schema.type === 'array' && !schema.prefixItems);
}

/** The fields of an object or the items of a list, and the means to add another. */
function Group(props: FieldProps): JSX.Element {
  const { editor, path, schema, value, name } = props;
  const { shown, spare } = fieldsOf(schema, value, path, choicesFor(editor.level, path, editor.catalogue));
  const own = variantOf(schema, value);
  const addField = (key: string | number): void =>
    set(editor, [...path, key], blank(editor, [...path, key], childOf(own, value, key)));
  const canDrop = (key: string | number): boolean =>
    Array.isArray(value)
      ? value.length > (own.minItems ?? 0)
      : !own.required?.includes(key as string) && valueAt(value, [key]) !== undefined;
  return (
    <div class="editor-form">
      {shown.map((key) => {
        const child = key === 'kind' && schema.oneOf ? { enum: kindsOf(schema) } : childOf(own, value, key);
        return (
          <Line
            key={key}
            editor={editor}
            path={[...path, key]}
            schema={child}
            value={valueAt(value, [key]) ?? child.default ?? blank(editor, [...path, key], child)}
            name={`${name} ${labelOf(key).words}`.trim()}
            canDrop={canDrop(key)}
          />
        );
      })}
      {Array.isArray(value) && spare.length > 0 && (
        <Button glyph="add" title={`Add to ${name}`} act={() => addField(value.length)} />
      )}
      {!Array.isArray(value) && spare.length > 0 && (
        <Select
          name={`Add to ${name || 'its fields'}`}
          value=""
          set={addField}
          options={[
            { value: '', label: 'Add…' },
            ...spare.map((key) => ({ value: `${key}`, label: labelOf(key).words })),
          ]}
        />
      )}
    </div>
  );
}

function Line({ canDrop, ...props }: FieldProps & { canDrop: boolean }): JSX.Element {
  const { editor, path, schema, name } = props;
  const { words, unit } = labelOf(path.at(-1) ?? '');
  const problems = editor.desk.problems.value.filter((problem) => keyOf(problem.path) === keyOf(path));
  const isDefault = valueAt(editor.level, path) === undefined;
  return (
    <div
      class="editor-field"
      data-group={isGroup(schema) || undefined}
      data-default={isDefault || undefined}
      data-wrong={problems.length > 0 || undefined}
    >
      <span title={schema.description ?? keyOf(path)}>
        {words} {unit && <small>{unit}</small>}
      </span>
      {isGroup(schema) ? <Group {...props} /> : <Control {...props} />}
      {canDrop && (
        <Button
          glyph={schema.default === undefined ? 'close' : 'undo'}
          title={`${schema.default === undefined ? 'Remove' : 'Reset'} ${name}`}
          act={() => set(editor, path, undefined)}
        />
      )}
      {problems.map(({ message }) => (
        <p key={message} data-tone="bad">
          {message}
        </p>
      ))}
    </div>
  );
}

function Control(props: FieldProps): JSX.Element {
  const { editor, path, schema, value, name } = props;
  const change = (next: Json): void => set(editor, path, next);
  if (schema.prefixItems) return <Tuple {...props} />;
  if (schema.type === 'boolean')
    return (
      <input
        type="checkbox"
        aria-label={name}
        checked={value === true}
        onChange={({ currentTarget }) => change(currentTarget.checked)}
      />
    );
  if (schema.type === 'number' || schema.type === 'integer') {
    const step = schema.multipleOf ?? (schema.type === 'integer' ? 1 : undefined);
    return (
      <NumberField
        name={name}
        value={value as number}
        set={change}
        min={schema.minimum ?? schema.exclusiveMinimum}
        max={schema.maximum}
        step={step}
      />
    );
  }
  const options = optionsOf(schema) ?? choicesFor(editor.level, path, editor.catalogue);
  if (!options) return <Text {...props} />;
  const all = options.some((option) => isSame(option, value)) ? options : [value, ...options];
  const choose = (index: number): void => {
    if (path.at(-1) !== 'kind') change(all[index]);
    else
      editor.apply(editor.deedOn('Change the kind of'), (level) =>
        withKind(level, path.slice(0, -1), all[index] as string, editor.catalogue),
      );
  };
  return (
    <Select
      name={name}
      value={all.indexOf(value)}
      set={choose}
      options={all.map((option, index) => ({ value: index, label: `${option}` }))}
    />
  );
}

function Tuple({ editor, path, schema, value, name }: FieldProps): JSX.Element {
  const parts = schema.prefixItems ?? [];
  const axes = /Ticks$/.test(keyOf(path)) ? ['least', 'most'] : parts.length > 2 ? 'xyz' : 'xz';
  return (
    <div class="editor-tuple">
      {parts.map((part, index) => (
        <Control
          key={index}
          editor={editor}
          path={[...path, index]}
          schema={part}
          value={(value as Json[])[index]}
          name={`${name} ${axes[index]}`}
        />
      ))}
    </div>
  );
}

function Text({ editor, path, schema, value, name }: FieldProps): JSX.Element {
  const Tag = (schema.maxLength ?? 0) > LONG_TEXT ? 'textarea' : 'input';
  const change = ({ currentTarget }: Event): void => {
    const field = currentTarget as HTMLInputElement;
    const thing = path.at(-1) === 'id' && thingAt(editor.level, path);
    if (!thing) set(editor, path, field.value);
    else if (!editor.apply(editor.deedOn('Rename'), (level: JsonObject) => rename(level, thing, field.value.trim())))
      field.value = `${value}`;
  };
  return (
    <Tag
      key={value}
      aria-label={name}
      autocapitalize="off"
      defaultValue={`${value}`}
      maxLength={schema.maxLength}
      onChange={change}
    />
  );
}
