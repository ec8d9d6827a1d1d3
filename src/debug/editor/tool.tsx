import { signal } from '@preact/signals';
import { problemsOf } from '../../content/problems.ts';
import type { Bench } from '../workbench/bench.ts';
import type { ScenePointer, Tool } from '../workbench/tool.ts';
import { Note } from '../workbench/widgets.tsx';
import { Editor } from './editor.ts';
import { Gestures } from './gestures.ts';
import { obeyKey } from './keys.ts';
import { Office } from './office.ts';
import { EditorPanel } from './panel/panel.tsx';
import { Figures } from './view/figures.ts';
import { Overlay } from './view/overlay.ts';
import { Sight } from './view/sight.ts';
import './editor.css';

/** The editor of the level that the game is in. */
interface Sitting {
  editor: Editor;
  sight: Sight;
  gestures: Gestures;
}

/** The workbench's Edit tab. It follows the game from level to level. */
export async function createTool(bench: Bench): Promise<Tool> {
  const office = await Office.open(bench.host);
  const sitting = signal<Sitting | null>(null);
  let overlay: Overlay | null = null;
  let isShown = false;

  const dress = (): void => {
    const now = sitting.peek();
    overlay?.dispose();
    overlay = isShown && now ? new Overlay(now.editor, now.sight, now.gestures) : null;
  };

  const follow = async (): Promise<void> => {
    const { level, content } = bench.game;
    const before = sitting.peek()?.editor;
    if (before?.desk.name === level.name) {
      before.figures.value = new Figures(level, content);
      return;
    }
    sitting.value = null;
    dress();
    // A level that is only passed through, with another tab showing, is not opened.
    if (!isShown) return;
    const desk = await office.deskFor(level.name);
    if (!isShown || bench.game.level.name !== level.name) return;
    const editor = new Editor(bench, office, desk);
    const sight = new Sight(editor);
    if (before?.mode.peek() === 'play') editor.use('play');
    else if (before || !bench.eye.isDetached) editor.survey();
    else bench.eye.use(editor.firstView);
    sitting.value = { editor, sight, gestures: new Gestures(editor, sight) };
    office.workshop.warmUp(level.name);
    desk.bakeSoon();
    dress();
  };
  const followOrSay = (): void => void follow().catch((error) => bench.say(problemsOf(error).join(' '), 'bad'));

  /** The gestures, with the view as it is at this moment. */
  const gesturesFor = (pointer: ScenePointer): Gestures | undefined => {
    const now = sitting.peek();
    if (!now) return undefined;
    now.sight.refresh();
    now.sight.pointer.value = pointer.isFinger ? null : pointer;
    return now.gestures;
  };

  return {
    Panel: () => (sitting.value ? <EditorPanel editor={sitting.value.editor} /> : <Note>Opening the level…</Note>),
    press: (pointer) => gesturesFor(pointer)?.press(pointer) ?? null,
    click: (pointer) => gesturesFor(pointer)?.click(pointer),
    hover: (pointer) => void gesturesFor(pointer),
    key: (event) => sitting.value !== null && obeyKey(sitting.value.editor, event),
    draw: () => sitting.peek()?.sight.refresh(),
    levelEntered: followOrSay,
    shown(on) {
      isShown = on;
      dress();
      if (!on) return;
      followOrSay();
      if (sitting.peek()?.editor.mode.peek() === 'play') return;
      bench.clock.held.value = true;
      const now = sitting.peek();
      if (now && !bench.eye.isDetached) bench.eye.use(now.editor.firstView);
    },
  };
}
