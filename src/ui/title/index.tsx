import '../kit/styles.ts';
import './title.css';
import { render } from 'preact';
import { languageEvents } from '../../content/strings.ts';
import { showSettings } from '../hands.ts';
import type { TitleHost } from './host.ts';
import { Title } from './title.tsx';

/** Shows the title in `root`, and returns the function that takes it away. */
export function mountTitle(host: TitleHost, root: HTMLElement): () => void {
  const unsubscribe = showSettings(host.settings);
  // A copy of the host makes every part draw again, and keep its state.
  const draw = (): void => render(<Title host={{ ...host }} />, root);
  const stopFollowingLanguage = languageEvents.on('changed', draw);
  draw();
  return () => {
    unsubscribe();
    stopFollowingLanguage();
    render(null, root);
  };
}
