import flask from 'game-icon:bubbling-flask';
import cook from 'game-icon:cooking-pot';
import synthesise from 'game-icon:round-bottom-flask';
import type { JSX } from 'preact';
import { Counter } from '../counter/counter.tsx';
import type { ScreenProps } from '../screen.ts';

const PAGES = [
  { id: 'synthesise', icon: synthesise },
  { id: 'cook', icon: cook },
] as const;

export default function Bench(props: ScreenProps): JSX.Element {
  return <Counter {...props} station="bench" icon={flask} pages={PAGES} />;
}
