import { signal } from '@preact/signals';
import type { COLOURS } from './colours.ts';

/** One entry of the legend: how a thing is marked, in what colour, and what it means. */
export type Key = readonly [mark: 'fill' | 'line' | 'dashes' | 'dot', colour: keyof typeof COLOURS, meaning: string];

interface LayerRules {
  group: 'Navigation' | 'Agents' | 'Level' | 'Combat';
  title: string;
  keys: readonly Key[];
}

export const LAYERS = {
  navmesh: {
    group: 'Navigation',
    title: 'Navmesh',
    keys: [
      ['fill', 'mainArea', 'by area'],
      ['fill', 'barred', 'barred'],
    ],
  },
  borders: { group: 'Navigation', title: 'Borders', keys: [['line', 'border', "the mesh's edge"]] },
  graph: {
    group: 'Navigation',
    title: 'Graph',
    keys: [
      ['dot', 'graph', 'polygon'],
      ['line', 'graph', 'link'],
    ],
  },
  stuck: {
    group: 'Navigation',
    title: 'Stuck heat',
    keys: [
      ['fill', 'cool', 'a moment'],
      ['fill', 'hot', '10 s'],
    ],
  },
  labels: { group: 'Agents', title: 'States', keys: [] },
  paths: {
    group: 'Agents',
    title: 'Paths',
    keys: [
      ['line', 'path', 'way'],
      ['dot', 'path', 'corner'],
    ],
  },
  steering: {
    group: 'Agents',
    title: 'Steering',
    keys: [
      ['line', 'velocity', 'velocity'],
      ['line', 'heading', 'wish'],
      ['line', 'shove', 'push'],
    ],
  },
  view: {
    group: 'Agents',
    title: 'View range',
    keys: [
      ['line', 'view', 'sight'],
      ['dashes', 'view', 'earshot'],
    ],
  },
  attack: {
    group: 'Agents',
    title: 'Attack ranges',
    keys: [
      ['line', 'attack', 'most'],
      ['dashes', 'attack', 'least'],
    ],
  },
  chase: { group: 'Agents', title: 'Chase range', keys: [['dashes', 'chase', 'round the monster']] },
  leash: { group: 'Agents', title: 'Leash range', keys: [['dashes', 'leash', 'round its home']] },
  camps: {
    group: 'Level',
    title: 'Camps',
    keys: [
      ['line', 'awake', 'awake'],
      ['line', 'dormant', 'dormant'],
      ['line', 'cleared', 'cleared'],
    ],
  },
  splines: {
    group: 'Level',
    title: "Villagers' splines",
    keys: [
      ['line', 'spline', 'curve'],
      ['dot', 'spline', 'node'],
    ],
  },
  colliders: {
    group: 'Level',
    title: 'Colliders',
    keys: [
      ['line', 'collider', 'solid'],
      ['line', 'body', 'body'],
    ],
  },
  chunks: {
    group: 'Level',
    title: 'Chunks',
    keys: [
      ['line', 'tile', 'navmesh'],
      ['line', 'chunk', 'collider'],
    ],
  },
  hitShapes: {
    group: 'Combat',
    title: 'Hit shapes',
    keys: [
      ['line', 'hit', 'wind-up'],
      ['fill', 'hit', 'live'],
    ],
  },
  hurtArcs: {
    group: 'Combat',
    title: 'Hurt arcs',
    keys: [
      ['line', 'hurt', 'open'],
      ['line', 'shield', 'shield'],
      ['line', 'weak', 'weak'],
    ],
  },
} as const satisfies Record<string, LayerRules>;
export type Layer = keyof typeof LAYERS;
export type Shown = ReadonlySet<Layer>;

export const USUAL_LAYERS: Shown = new Set<Layer>([
  'navmesh',
  'borders',
  'stuck',
  'labels',
  'paths',
  'view',
  'attack',
  'camps',
  'splines',
  'hitShapes',
]);

/** Which layers show. The choice outlasts closing the inspector and changing level. */
export const shown = signal(USUAL_LAYERS);

export function setLayer(layer: Layer, on: boolean): void {
  const layers = new Set(shown.peek());
  if (on) layers.add(layer);
  else layers.delete(layer);
  shown.value = layers;
}

/** Whether the navmesh shows through trees, roofs and hills. */
export const xRay = signal(false);

/** Whether the navmesh is only a wash, for work on the ground under it. */
export const isFaint = signal(false);
