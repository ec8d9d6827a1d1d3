import type { JSX } from 'preact';
import { vec3 } from '../../../core/vector.ts';
import type { Bench } from '../../workbench/bench.ts';
import type { Tool } from '../../workbench/tool.ts';
import { Button, Buttons, Section, Toggle } from '../../workbench/widgets.tsx';
import { COLOURS } from '../colours.ts';
import { counted, squareMetres } from '../figures.ts';
import type { Findings } from '../findings.ts';
import { LAYERS, type Layer, setLayer, shown, USUAL_LAYERS, xRay } from '../layers.ts';
import type { Area } from '../navmesh/areas.ts';
import { type Parts, Swatch } from './parts.tsx';

const MOST_AREAS = 12;
/** An area is looked at from this many of its widths, and no nearer than some metres. */
const LOOKING = { widths: 2.2, leastMetres: 30 };
const NAMES = Object.keys(LAYERS) as Layer[];
const GROUPS = [...new Set(NAMES.map((layer) => LAYERS[layer].group))];

export function createLayersTool(bench: Bench, findings: Findings): Tool {
  return {
    Panel: () => (
      <>
        <Legend />
        <AreaList bench={bench} findings={findings} />
      </>
    ),
  };
}

function Legend(): JSX.Element {
  return (
    <>
      <div class="bench-section">
        <Buttons>
          <Button act={() => (shown.value = USUAL_LAYERS)}>Usual</Button>
          <Button act={() => (shown.value = new Set(NAMES))}>All</Button>
          <Button act={() => (shown.value = new Set())}>None</Button>
          <span class="inspector-grow" />
          <Button
            title="Show the navmesh through trees, roofs and hills"
            pressed={xRay.value}
            act={() => (xRay.value = !xRay.value)}
          >
            X-ray
          </Button>
        </Buttons>
      </div>
      {GROUPS.map((group) => (
        <Section key={group} title={group}>
          <div>
            {NAMES.filter((layer) => LAYERS[layer].group === group).map((layer) => (
              <Toggle
                key={layer}
                name={LAYERS[layer].title}
                value={shown.value.has(layer)}
                set={(on) => setLayer(layer, on)}
              >
                <span class="inspector-keys" aria-hidden="true">
                  {LAYERS[layer].keys.map(([mark, colour, meaning]) => (
                    <span key={meaning}>
                      <Swatch mark={mark} colour={COLOURS[colour]} />
                      {meaning}
                    </span>
                  ))}
                </span>
              </Toggle>
            ))}
          </div>
        </Section>
      ))}
    </>
  );
}

function AreaList({ bench, findings }: Parts): JSX.Element {
  bench.pulse.value;
  const { surface } = bench.game;
  const { all } = findings.areas;
  const look = ({ heart, squareMetres: size }: Area): void => {
    const { x, z } = heart.centroid;
    bench.eye.use('top');
    bench.eye.lookAt(
      vec3(x, surface.heightOn(heart, x, z), z),
      Math.max(Math.sqrt(size) * LOOKING.widths, LOOKING.leastMetres),
    );
  };
  return (
    <Section title="Connected areas" aside={`${all.length}, of ${counted(surface.regions.length, 'polygon')}`}>
      <ul class="bench-list inspector-list">
        {all.slice(0, MOST_AREAS).map((area) => (
          <li key={area.number}>
            <button type="button" title="Look at it" onClick={() => look(area)}>
              <Swatch mark="fill" colour={area.colour} />
              <span class="inspector-grow">Area {area.number}</span>
              <span class="inspector-figure">{squareMetres(area.squareMetres)}</span>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
