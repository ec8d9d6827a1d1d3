import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { problemsOf } from '../../../content/problems.ts';
import { Button, Buttons, Note, Row, Section, Select, Toggle } from '../../workbench/widgets.tsx';
import { bakesAtOnce } from '../desk.ts';
import { TEMPLATES, type Template } from '../model/templates.ts';
import { Form } from './form.tsx';
import type { Props } from './props.ts';

/** The file, other levels, and the fields that belong to no thing. */
export function LevelPage({ editor }: Props): JSX.Element {
  const { office, desk, doc, bench } = editor;
  const name = useSignal('');
  const template = useSignal<Template>('island');
  const attempt = (job: Promise<void>): void =>
    void job.catch((error) => bench.say(problemsOf(error).join(' '), 'bad'));
  const unsaved = office.desks.value.filter(({ isUnsaved }) => isUnsaved.value).map((each) => each.name);
  const levels = office.levels.value.map((value) => ({
    value,
    label: unsaved.includes(value) ? `${value} (unsaved)` : value,
  }));
  return (
    <>
      <Section title="File">
        <Row name="Open">
          <Select
            name="Open a level"
            value={desk.name}
            set={(level) => attempt(office.enter(level))}
            options={levels}
          />
        </Row>
        <Row name="New">
          <input
            aria-label="Name of a new level"
            placeholder="name"
            autocapitalize="off"
            value={name.value}
            onInput={({ currentTarget }) => (name.value = currentTarget.value)}
          />
          <Select
            name="Template"
            value={template.value}
            set={(next) => (template.value = next)}
            options={Object.keys(TEMPLATES) as Template[]}
          />
          <Button
            glyph="add"
            title="Make the level"
            disabled={!name.value}
            act={() => attempt(office.create(name.value.trim(), template.value))}
          />
        </Row>
        <Toggle name="Bake each edit at once" value={bakesAtOnce.value} set={(on) => (bakesAtOnce.value = on)} />
        <Buttons>
          <Button disabled={!desk.isStale.value} act={() => void desk.bake()}>
            Bake
          </Button>
          <Button
            title="As it stands, problems and all"
            act={() => office.workshop.download(desk.name, doc.text.value)}
          >
            Download a copy
          </Button>
          <Button
            title="Undo brings them back"
            disabled={!doc.isDirty.value}
            act={() => doc.replace('Drop the edits', doc.savedText.value)}
          >
            Drop the edits
          </Button>
        </Buttons>
        {bench.host.saver && <Note>Your journey is saved before the first edit, and not again until you reload.</Note>}
      </Section>
      <Section title="Fields">
        <Form editor={editor} path={[]} />
      </Section>
    </>
  );
}
