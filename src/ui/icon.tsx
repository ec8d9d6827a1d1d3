import attack from 'game-icon:broadsword';
import chest from 'game-icon:chest';
import settings from 'game-icon:cog';
import travel from 'game-icon:compass';
import swords from 'game-icon:crossed-swords';
import controls from 'game-icon:gamepad';
import resume from 'game-icon:play-button';
import credits from 'game-icon:quill-ink';
import guard from 'game-icon:slashed-shield';
import blink from 'game-icon:sprint';
import coins from 'game-icon:two-coins';
import jump from 'game-icon:wingfoot';
import sign from 'game-icon:wooden-sign';
import type { JSX } from 'preact';
import { ELEMENT_SHAPES } from '../content/element-shapes.ts';
import { MAP_SHAPES } from './map/shapes.ts';

const GAME_ICONS = {
  attack,
  blink,
  chest,
  coins,
  controls,
  credits,
  guard,
  jump,
  resume,
  settings,
  sign,
  swords,
  travel,
};
/** In a 64 by 64 box, like the elements' emblems. */
const OWN_SHAPES = {
  ...ELEMENT_SHAPES,
  ...MAP_SHAPES,
  menu: 'M10 14h44v6H10zM10 29h44v6H10zM10 44h44v6H10z',
  close: 'M16 12 32 28 48 12l4 4-16 16 16 16-4 4-16-16-16 16-4-4 16-16-16-16z',
};

export type IconName = keyof typeof GAME_ICONS | keyof typeof OWN_SHAPES;

/** Drawn in the colour of the text round it. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  const own = name in OWN_SHAPES;
  const path = own ? OWN_SHAPES[name as keyof typeof OWN_SHAPES] : GAME_ICONS[name as keyof typeof GAME_ICONS];
  return (
    <svg class="icon" viewBox={own ? '0 0 64 64' : '0 0 512 512'} aria-hidden="true">
      <path d={path} fill-rule={own ? 'evenodd' : 'nonzero'} />
    </svg>
  );
}
