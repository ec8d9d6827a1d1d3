import { type Editor, gridMetres, type Mode } from './editor.ts';

const FINE_METRES = 0.1;
const MODES: Record<string, Mode> = { Digit1: 'select', Digit2: 'place', Digit3: 'wire', Digit4: 'level' };
const NUDGES: Record<string, [east: number, south: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type Action = (editor: Editor, event: KeyboardEvent) => unknown;

/** With Ctrl or Command. They go by the letter on the key, as other programs' do. */
const CHORDS: Record<string, Action> = {
  z: (editor, { shiftKey }) => editor.travel(shiftKey ? 'redo' : 'undo'),
  y: (editor) => editor.travel('redo'),
  d: (editor) => editor.duplicate(),
  s: (editor) => editor.save(),
};

const erase: Action = (editor) => {
  if (editor.marks.value.length > 0) editor.marks.value = editor.marks.value.slice(0, -1);
  else editor.delete();
};

const KEYS: Record<string, Action> = {
  Delete: erase,
  Backspace: erase,
  Enter: (editor) => editor.finish(),
  KeyR: (editor, { shiftKey }) => editor.turn(shiftKey ? -1 : 1),
  KeyF: (editor) => editor.look(),
  KeyP: (editor, { shiftKey }) => editor.play(shiftKey ? 'here' : 'hero'),
};

/** Does what a key asks of the editor, and says whether it asked anything. */
export function obeyKey(editor: Editor, event: KeyboardEvent): boolean {
  const action = actionFor(editor, event);
  action?.(editor, event);
  return action !== undefined || (event.code === 'Escape' && editor.back());
}

function actionFor(editor: Editor, { code, key, ctrlKey, metaKey, altKey }: KeyboardEvent): Action | undefined {
  if (editor.mode.value === 'play') return code === 'KeyP' ? () => editor.use('select') : undefined;
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return CHORDS[key.toLowerCase()];
  if (code in MODES) return () => editor.use(MODES[code]);
  if (!(code in NUDGES) || editor.selected.value.length === 0) return KEYS[code];
  const metres = gridMetres.value || FINE_METRES;
  return () => editor.nudge([NUDGES[code][0] * metres, NUDGES[code][1] * metres]);
}
