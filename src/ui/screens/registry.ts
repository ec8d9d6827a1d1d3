import '../language/screen-strings.ts';
import type { ComponentType } from 'preact';
import type { ScreenProps } from './screen.ts';

// This file, and all that it gathers, is fetched after the first frame.

const SCREENS = import.meta.glob<ComponentType<ScreenProps>>('./*/screen.tsx', { eager: true, import: 'default' });
const STYLES = import.meta.glob<string>('./*/*.css', { eager: true, query: '?inline', import: 'default' });

// The styles come inside the script, so that one fetch brings everything and a second try can bring it again.
document.head.append(Object.assign(document.createElement('style'), { textContent: Object.values(STYLES).join('\n') }));

/** A screen or an activity's overlay is the default export of `NAME/screen.tsx`. */
export function screenNamed(name: string): ComponentType<ScreenProps> | undefined {
  return SCREENS[`./${name}/screen.tsx`];
}
