import { type Signal, signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { PATH_COLOUR, VIEW_COLOUR } from './overlays/agents.ts';
import { COLLIDER_COLOUR } from './overlays/colliders.ts';
import { HIT_COLOUR, HURT_COLOUR } from './overlays/combat.ts';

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

/** Below this width the panel would cover the game, so it starts folded. */
const ROOMY_PIXELS = 1000;

function Panel({ summary }: { summary: Signal<string> }): JSX.Element {
  return (
    // A press here must not also be a blow or a turn of the camera.
    <details class="inspector" open={innerWidth >= ROOMY_PIXELS} onPointerDown={(event) => event.stopPropagation()}>
      <summary>Inspector</summary>
      {(Object.keys(LAYERS) as Layer[]).map((layer) => (
        <label key={layer} style={{ accentColor: LAYERS[layer].colour }}>
          <input
            type="checkbox"
            name={layer}
            checked={shown.value[layer]}
            onChange={({ currentTarget }) => {
              shown.value = { ...shown.value, [layer]: currentTarget.checked };
            }}
          />
          {LAYERS[layer].title}
        </label>
      ))}
      <output>{summary}</output>
    </details>
  );
}

/** Shows the panel, and returns the function that removes it. */
export function mountPanel(root: HTMLElement, summary: Signal<string>): () => void {
  const holder = root.appendChild(document.createElement('div'));
  render(<Panel summary={summary} />, holder);
  return () => {
    render(null, holder);
    holder.remove();
  };
}
