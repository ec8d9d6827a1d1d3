import type { Editor } from '../editor.ts';

/** What each part of the panel is given. */
export interface Props {
  editor: Editor;
}
