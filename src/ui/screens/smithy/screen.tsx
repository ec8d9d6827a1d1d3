import anvil from 'game-icon:anvil';
import enhance from 'game-icon:anvil-impact';
import forge from 'game-icon:sword-smithing';
import type { JSX } from 'preact';
import { Counter } from '../counter/counter.tsx';
import type { ScreenProps } from '../screen.ts';

const PAGES = [
  { id: 'enhance', icon: enhance },
  { id: 'forge', icon: forge },
] as const;

export default function Smithy(props: ScreenProps): JSX.Element {
  return <Counter {...props} station="smithy" icon={anvil} pages={PAGES} />;
}
