import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { PATH_COLOUR, VIEW_COLOUR } from './overlays/agents.ts';
import { COLLIDER_COLOUR } from './overlays/colliders.ts';
import { HIT_COLOUR, HURT_COLOUR } from './overlays/combat.ts';
import { Section, Toggle } from './workbench/widgets.tsx';

const LAYERS = {
  navmesh: { title: 'Navmesh', colour: '#39b4ff' },
  paths: { title: 'Paths', colour: PATH_COLOUR.getStyle() },
  states: { title: 'States', colour: '#ffffff' },
  ranges: { title: 'View and attack ranges', colour: VIEW_COLOUR.getStyle() },
  colliders: { title: 'Colliders', colour: COLLIDER_COLOUR.getStyle() },
  hitShapes: { title: 'Hit shapes', colour: HIT_COLOUR.getStyle() },
  hurtArcs: { title: 'Hurt arcs', colour: HURT_COLOUR.getStyle() },
};
type Layer = keyof typeof LAYERS;

/** Which layers show. The choice outlasts closing the inspector and changing level. */
export const shown = signal(
  Object.fromEntries(Object.keys(LAYERS).map((layer) => [layer, true])) as Record<Layer, boolean>,
);

export function Panel(): JSX.Element {
  return (
    <Section title="Layers">
      {(Object.keys(LAYERS) as Layer[]).map((layer) => (
        <Toggle
          key={layer}
          name={LAYERS[layer].title}
          value={shown.value[layer]}
          set={(on) => (shown.value = { ...shown.value, [layer]: on })}
        />
      ))}
    </Section>
  );
}
