import type { JSX } from 'preact';
import { distance, flatDistance, type Vec3 } from '../../../core/vector.ts';
import { heroOf } from '../../../sim/state.ts';
import type { Bench } from '../../workbench/bench.ts';
import type { ScenePointer, Tool } from '../../workbench/tool.ts';
import { Button, Buttons, Note, Row, Section } from '../../workbench/widgets.tsx';
import { isVillager } from '../agents.ts';
import { counted, metres, place, rounded, seconds, squareMetres } from '../figures.ts';
import type { Findings } from '../findings.ts';
import { setLayer } from '../layers.ts';
import type { Area, Gate } from '../navmesh/areas.ts';
import type { Answer, Ground, Walk } from '../route.ts';
import type { Plight } from '../stuck.ts';
import { Link, type Parts, Swatch } from './parts.tsx';

const GRAB_PIXELS = { mouse: 14, finger: 26 };
const MOST_HOT_SPOTS = 6;
const HOT_SPOT_VIEW_METRES = 22;
const PLIGHTS: Record<Plight, string> = { blocked: 'blocked', cutOff: 'no way to its target' };
/** By how many ends have been set. */
const HINTS = ['Click or tap the ground to set A.', 'Now set B.', 'Drag A or B by its foot, or click to begin again.'];

export function createRouteTool(bench: Bench, findings: Findings): Tool {
  const { ends } = findings;
  const isUnder = (end: Vec3, { x, y, isFinger }: ScenePointer): boolean => {
    const point = { x: 0, y: 0 };
    return (
      bench.host.viewport.project(end, 0, point) &&
      Math.hypot(point.x - x, point.y - y) < GRAB_PIXELS[isFinger ? 'finger' : 'mouse']
    );
  };
  return {
    Panel: () => (
      <>
        <Question bench={bench} findings={findings} />
        <HotSpots bench={bench} findings={findings} />
      </>
    ),
    click({ ground }) {
      if (ground) ends.value = ends.value.length === 1 ? [ends.value[0], ground] : [ground];
      else bench.say('There is no ground there.');
    },
    press(pointer) {
      const before = ends.value;
      const index = before.findIndex((end) => isUnder(end, pointer));
      if (index < 0) return null;
      return {
        move({ ground }) {
          if (ground) ends.value = before.map((end, i) => (i === index ? ground : end));
        },
        end(how) {
          if (how === 'cancelled') ends.value = before;
        },
      };
    },
  };
}

function Question(parts: Parts): JSX.Element {
  const { bench, findings } = parts;
  bench.pulse.value;
  const { answer, picked } = findings;
  const ends = findings.ends.value;
  const hero = heroOf(bench.game.state);
  return (
    <>
      <Section title="Route">
        <Note>{HINTS[ends.length]}</Note>
        <Buttons>
          <Button act={() => (findings.ends.value = [{ ...hero.position }])}>From the hero</Button>
          {picked && picked !== hero && (
            <Button act={() => (findings.ends.value = [{ ...picked.position }, { ...hero.position }])}>
              #{picked.id} to the hero
            </Button>
          )}
          <Button disabled={ends.length === 0} act={() => (findings.ends.value = [])}>
            Clear
          </Button>
        </Buttons>
        {ends.map((end, index) => (
          <Row key={index} name={'AB'[index]}>
            {place(end)}
          </Row>
        ))}
      </Section>
      {answer && (
        <Section title="Answer">
          {answer.found === 'route' ? <Found {...parts} walk={answer.walk} /> : <NotFound {...parts} answer={answer} />}
        </Section>
      )}
    </>
  );
}

/** Who goes how fast, in metres a second: the hero, and the picked agent. */
function pacesOf({ bench, findings: { picked } }: Parts): [name: string, speed: number][] {
  const { rules, stats } = heroOf(bench.game.state);
  const paces = (['walk', 'jog', 'sprint'] as const).map((gait): [string, number] => [
    `Hero, ${gait}`,
    rules.speeds[gait] * stats.values.moveSpeed,
  ]);
  if (picked?.type === 'monster')
    for (const gait of ['patrol', 'chase'] as const)
      paces.push([`#${picked.id}, ${gait}`, picked.rules.speeds[gait] * picked.stats.values.moveSpeed]);
  else if (picked && isVillager(picked)) paces.push([`#${picked.id}, stroll`, picked.manner.strollMetresPerSecond]);
  return paces.filter(([, speed]) => speed > 0);
}

function Found({ walk, ...parts }: Parts & { walk: Walk }): JSX.Element {
  const { corners, points } = walk;
  const climb = points.reduce((sum, { y }, i) => sum + Math.max(y - (points[i - 1]?.y ?? y), 0), 0);
  return (
    <>
      <p class="inspector-verdict" data-tone="good">
        There is a route
      </p>
      <Row name="Length">
        {metres(walk.metres)}
        <span class="bench-faint">({metres(distance(corners[0], corners[corners.length - 1]))} straight)</span>
      </Row>
      <Row name="Shape">
        {counted(corners.length - 2, 'corner')}, {metres(climb)} uphill
      </Row>
      {pacesOf(parts).map(([name, speed]) => (
        <Row key={name} name={name}>
          {seconds(walk.metres / speed)}
          <span class="bench-faint">at {rounded(speed, 1)} m/s</span>
        </Row>
      ))}
    </>
  );
}

const gateName = ({ prop: { rules } }: Gate): string => `${rules.kind} “${rules.id}”`;

function describeGround(ground: Ground): string {
  if (ground.is === 'barred') return `It is under the closed ${gateName(ground.gate)}.`;
  if (ground.is === 'steep') return `The ground there is too steep, at ${Math.round(ground.degrees)}°.`;
  return ground.is === 'water'
    ? 'The water there is too deep to wade.'
    : 'It is on or against a solid, or on a patch too small to keep.';
}

function NotFound({ bench, findings, answer }: Parts & { answer: Exclude<Answer, { found: 'route' }> }): JSX.Element {
  if (answer.found === 'offMesh') {
    const end = findings.ends.peek()[answer.end];
    return (
      <>
        <p class="inspector-verdict" data-tone="bad">
          No route: {'AB'[answer.end]} is off the navmesh
        </p>
        <p>
          {describeGround(answer.ground)}{' '}
          {answer.nearest && `The nearest navmesh is ${metres(flatDistance(end, answer.nearest))} away.`}
        </p>
      </>
    );
  }
  const { gates, areas, approach } = answer;
  return (
    <>
      <p class="inspector-verdict" data-tone="bad">
        No route:{' '}
        {gates.length > 0 ? `${counted(gates.length, 'closed barrier')} in the way` : 'A and B are in different areas'}
      </p>
      {gates.length === 0 && <p>No barrier parts them: the navmesh does not join the two.</p>}
      <ul class="bench-list inspector-list">
        {gates.map((gate) => (
          <li key={gate.prop.id}>
            <button type="button" title="Look at it" onClick={() => bench.eye.lookAt(gate.prop.position)}>
              <Swatch mark="fill" colour="var(--bench-bad)" />
              {gateName(gate)}
            </button>
          </li>
        ))}
      </ul>
      {areas.map((area, index) => area && <AreaRow key={index} name={`${'AB'[index]} is in`} area={area} />)}
      {approach && <Note>The red line is as near as a walk from A gets: {metres(approach.metres)}.</Note>}
    </>
  );
}

function AreaRow({ name, area }: { name: string; area: Area }): JSX.Element {
  return (
    <Row name={name}>
      <Swatch mark="fill" colour={area.colour} /> area {area.number}
      <span class="bench-faint">of {squareMetres(area.squareMetres)}</span>
    </Row>
  );
}

function HotSpots({ bench, findings: { stuck } }: Parts): JSX.Element {
  bench.pulse.value;
  const hottest = [...stuck.spots].sort(([, a], [, b]) => b.seconds - a.seconds).slice(0, MOST_HOT_SPOTS);
  const look = (position: Vec3): void => {
    setLayer('stuck', true);
    bench.eye.lookAt(position, HOT_SPOT_VIEW_METRES);
  };
  const clear = (): void => {
    stuck.clear();
    bench.refresh();
  };
  return (
    <Section title="Where agents got stuck" aside={hottest.length > 0 && <Link act={clear}>forget</Link>}>
      {hottest.length === 0 && <Note>Nowhere, since the inspector was opened.</Note>}
      <ul class="bench-list inspector-list">
        {hottest.map(([key, spot]) => (
          <li key={key}>
            <button type="button" title={`Look at ${place(spot.position)}`} onClick={() => look(spot.position)}>
              <span class="inspector-grow">
                {spot.kind} <span class="bench-faint">{PLIGHTS[spot.plight]}</span>
              </span>
              <span class="inspector-figure">{seconds(spot.seconds)}</span>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
