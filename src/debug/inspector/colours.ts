import { Color } from 'three';

/** What each thing is drawn in, in the scene and in the legend. */
export const COLOURS = {
  mainArea: new Color('#1668ff'),
  barred: new Color('#ff3b30'),
  border: new Color('#061a45'),
  graph: new Color('#ffffff'),
  path: new Color('#ff4fe0'),
  velocity: new Color('#52ff7a'),
  heading: new Color('#ffffff'),
  shove: new Color('#ff9d1f'),
  view: new Color('#fff23f'),
  attack: new Color('#ff4a3a'),
  chase: new Color('#ffa53a'),
  leash: new Color('#e9c8ff'),
  awake: new Color('#ff7a59'),
  dormant: new Color('#ffe3a8'),
  cleared: new Color('#7dffb2'),
  spline: new Color('#35ffe0'),
  collider: new Color('#ff9d1f'),
  body: new Color('#b6ff4a'),
  hit: new Color('#ff1f4b'),
  hurt: new Color('#3dff8b'),
  shield: new Color('#ffffff'),
  weak: new Color('#ffd23f'),
  tile: new Color('#ffffff'),
  chunk: new Color('#ffd23f'),
  cool: new Color('#ffe94a'),
  hot: new Color('#ff1030'),
  route: new Color('#ffe14a'),
  ink: new Color('#10141c'),
  picked: new Color('#ffffff'),
};

export const PLAIN_TONE = '#b9c3d6';
const STATES_BY_TONE = {
  '#86e3a8': ['patrol', 'walk', 'run', 'sprint'],
  '#ffd75e': ['chase'],
  '#ff8d80': ['attack', 'skill', 'burst'],
  '#8fd8ff': ['return'],
  '#dba6ff': ['hit', 'stunned'],
};
const TONES = new Map(Object.entries(STATES_BY_TONE).flatMap(([tone, states]) => states.map((state) => [state, tone])));

/** The colour that a state is written in, over the scene and in the panel. */
export function toneOf(state: string): string {
  return TONES.get(state) ?? PLAIN_TONE;
}
