import type { Path } from '../document/json.ts';

/** The families of things, which are shown and hidden together, and their colours. */
export const GROUPS = {
  objects: { title: 'Objects', colour: '#ffd45e' },
  camps: { title: 'Camps', colour: '#ff7a6b' },
  props: { title: 'Props', colour: '#ffa94d' },
  structures: { title: 'Structures', colour: '#e9ecf5' },
  village: { title: 'People', colour: '#ff9ee0' },
  terrain: { title: 'Terrain', colour: '#5fe3d0' },
  dressing: { title: 'Dressing', colour: '#b4ee6a' },
  interior: { title: 'Interior', colour: '#8fc2ff' },
  wiring: { title: 'Wiring', colour: '#c9a2ff' },
};
export type Group = keyof typeof GROUPS;

/** A place in a level's file that holds things. */
export interface List {
  path: Path;
  group: Group;
  /** One thing stands there, or a list of them, or a list of lists. */
  holds: 'one' | 'many' | 'rows';
}

const list = (path: string, group: Group, holds: List['holds'] = 'many'): List => ({
  path: path.split('.'),
  group,
  holds,
});

/** Every such place, by the name of one of its things. */
export const LISTS = {
  start: list('start', 'objects', 'one'),
  object: list('objects', 'objects'),
  platform: list('platforms', 'objects'),
  pool: list('pools', 'objects'),
  camp: list('camps', 'camps'),
  challenger: list('shrine.trial.waves', 'camps', 'rows'),
  prop: list('props', 'props'),
  structure: list('landscape.structures', 'structures'),
  companion: list('companions', 'village'),
  villager: list('village.people', 'village'),
  node: list('village.nodes', 'village'),
  spline: list('village.curves', 'village'),
  road: list('landscape.paths', 'terrain'),
  landform: list('landscape.landforms', 'terrain'),
  region: list('landscape.regions', 'terrain'),
  shore: list('landscape.shore', 'terrain', 'one'),
  crag: list('landscape.crags', 'terrain'),
  waterfall: list('landscape.waterfalls', 'terrain'),
  mountain: list('landscape.mountains', 'terrain'),
  tree: list('landscape.trees', 'dressing'),
  grove: list('landscape.groves', 'dressing'),
  rocks: list('landscape.rocks', 'dressing'),
  sand: list('landscape.sands', 'dressing'),
  flowerbed: list('landscape.flowerbeds', 'dressing'),
  embers: list('landscape.embers', 'dressing'),
  glade: list('landscape.glades', 'dressing'),
  'dry grass': list('dryGrass', 'dressing'),
  room: list('landscape.interior.rooms', 'interior'),
  feature: list('landscape.interior.features', 'interior'),
  signal: list('signals', 'wiring'),
  wire: list('wires', 'wiring'),
};
export type Noun = keyof typeof LISTS;
export const NOUNS = Object.keys(LISTS) as Noun[];
