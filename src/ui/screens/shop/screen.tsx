import buyBack from 'game-icon:anticlockwise-rotation';
import buy from 'game-icon:basket';
import sell from 'game-icon:receive-money';
import stall from 'game-icon:shop';
import type { JSX } from 'preact';
import { Counter } from '../counter/counter.tsx';
import type { ScreenProps } from '../screen.ts';

const PAGES = [
  { id: 'buy', icon: buy },
  { id: 'sell', icon: sell },
  { id: 'buyBack', icon: buyBack },
] as const;

export default function Shop(props: ScreenProps): JSX.Element {
  return <Counter {...props} station="shop" icon={stall} pages={PAGES} />;
}
