import breakwater from 'game-icon:big-wave';
import bow from 'game-icon:bow-arrow';
import attack from 'game-icon:broadsword';
import chest from 'game-icon:chest';
import settings from 'game-icon:cog';
import travel from 'game-icon:compass';
import talk from 'game-icon:conversation';
import swords from 'game-icon:crossed-swords';
import controls from 'game-icon:gamepad';
import glide from 'game-icon:hang-glider';
import mend from 'game-icon:healing';
import gate from 'game-icon:magic-gate';
import seedlings from 'game-icon:plant-seed';
import resume from 'game-icon:play-button';
import credits from 'game-icon:quill-ink';
import cloudburst from 'game-icon:raining';
import defensive from 'game-icon:shield';
import guard from 'game-icon:slashed-shield';
import blink from 'game-icon:sprint';
import riptide from 'game-icon:striking-arrows';
import bag from 'game-icon:swap-bag';
import bramble from 'game-icon:thorny-vine';
import party from 'game-icon:three-friends';
import coins from 'game-icon:two-coins';
import jump from 'game-icon:wingfoot';
import staff from 'game-icon:wizard-staff';
import sign from 'game-icon:wooden-sign';
import type { JSX } from 'preact';
import { ELEMENT_SHAPES } from '../content/element-shapes.ts';
import { MAP_SHAPES } from './map/shapes.ts';

const GAME_ICONS = {
  attack,
  bag,
  blink,
  chest,
  coins,
  controls,
  credits,
  gate,
  glide,
  guard,
  jump,
  resume,
  settings,
  sign,
  swords,
  travel,
  // The party.
  defensive,
  offensive: swords,
  party,
  talk,
  // Fighters' weapons, and their skills by name.
  bow,
  staff,
  bramble,
  breakwater,
  cloudburst,
  mend,
  riptide,
  seedlings,
};
/** In a 64 by 64 box, like the elements' emblems. */
const OWN_SHAPES = {
  ...ELEMENT_SHAPES,
  ...MAP_SHAPES,
  leap: 'M32 6 54 28l-6 6-16-16-16 16-6-6zM32 28l22 22-6 6-16-16-16 16-6-6z',
  drop: 'M28 6h8v26l10-10 6 6-20 20-20-20 6-6 10 10zM12 52h40v6H12z',
  swim: 'M12 8l16 13-16 13V8zM32 8l16 13-16 13V8zM4 42q7-7 14 0t14 0 14 0 14 0v7q-7 7-14 0t-14 0-14 0-14 0z',
  auto: 'M32 2a30 30 0 0 1 25 13l5-3-1 17-15-8 5-3A23 23 0 0 0 10 25l-7-2A30 30 0 0 1 32 2zM32 62A30 30 0 0 1 7 49l-5 3 1-17 15 8-5 3a23 23 0 0 0 41-7l7 2A30 30 0 0 1 32 62zM28.5 17h7L45 45h-6.5l-1.7-6h-9.6l-1.7 6H19zM32 24l-3 10h6z',
  menu: 'M10 14h44v6H10zM10 29h44v6H10zM10 44h44v6H10z',
  back: 'M28 10l5 5-13 13h36v8H20l13 13-5 5L6 32z',
  check: 'M6 34l7-7 12 12 26-27 7 7-33 34z',
  star: 'M32 2q3 27 30 30-27 3-30 30-3-27-30-30Q29 29 32 2z',
  lock: 'M18 28v-8a14 14 0 0 1 28 0v8h6v30H12V28zM25 28h14v-8a7 7 0 0 0-14 0zM29 37v12h6V37z',
  search: 'M27 5a22 22 0 0 1 18 34l15 15-6 6-15-15A22 22 0 1 1 27 5zM27 12a15 15 0 1 0 0 30 15 15 0 0 0 0-30z',
  sort: 'M8 12h48v7H8zM8 28h34v7H8zM8 44h20v7H8z',
  next: 'M24 10l22 22-22 22-6-6 16-16-16-16z',
  grow: 'M8 8h19v6H14v13H8zM56 8v19h-6V14H37V8zM8 56V37h6v13h13v6zM56 56H37v-6h13V37h6z',
  shrink: 'M26 26H7v-6h13V7h6zM38 26V7h6v13h13v6zM26 38v19h-6V44H7v-6zM38 38h19v6H44v13h-6z',
  close: 'M16 12 32 28 48 12l4 4-16 16 16 16-4 4-16-16-16 16-4-4 16-16-16-16z',
};

export type IconName = keyof typeof GAME_ICONS | keyof typeof OWN_SHAPES;

export function isIconName(name: string): name is IconName {
  return Object.hasOwn(GAME_ICONS, name) || Object.hasOwn(OWN_SHAPES, name);
}

/** One of the icons named here, or one that a screen imports for itself from `game-icon:NAME`. */
export type IconSource = IconName | GameIcon;

/** Drawn in the colour of the text round it. */
export function Icon({ name }: { name: IconSource }): JSX.Element {
  const own = (OWN_SHAPES as Record<string, string>)[name];
  const path = own ?? (GAME_ICONS as Record<string, string>)[name] ?? name;
  return (
    <svg class="icon" viewBox={own ? '0 0 64 64' : '0 0 512 512'} aria-hidden="true">
      <path d={path} fill-rule={own ? 'evenodd' : 'nonzero'} />
    </svg>
  );
}
