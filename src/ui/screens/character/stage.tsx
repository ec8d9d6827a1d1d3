import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { radians } from '../../../core/maths.ts';
import type { Shot } from '../../../core/shot.ts';
import { SHORTCUT_KEYS } from '../../../input/bindings.ts';
import type { Character } from '../../../sim/state.ts';
import type { InterfaceHost } from '../../host.ts';
import { Key } from '../../keys.tsx';
import { useKeys } from '../../kit/index.ts';
import { clearestYaw } from '../sight.ts';

interface Props {
  host: InterfaceHost;
  fighter: Character;
}

/** She is as tall as this much of the box, and no more than so many times its width. */
const FILL = { ofHeight: 0.8, ofWidth: 1.7 };
const VIEW = { aside: radians(20), pitchDegrees: 6, fovDegrees: 32, focusShareOfHeight: 0.52 };
/** On a screen narrower than this, the camera widens its view. */
const LEAST_ASPECT = 0.85;
/** It opens at the first of these from which nothing hides her. */
const OPENING_TURNS = [0, -45, 25, -70, 50, -95, 75].map(radians);
const RADIANS_PER_PIXEL = radians(0.6);
const KEY_TURNS: Record<string, number | undefined> = {
  [SHORTCUT_KEYS.first]: radians(15),
  [SHORTCUT_KEYS.second]: radians(-15),
};

/** An empty box, in which the game's own camera shows a fighter. Dragging walks round her, and so do two keys. */
export function Stage({ host, fighter }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const walkRound = useRef((_turn: number): void => {});
  useKeys(box, ({ code }) => {
    const turn = KEY_TURNS[code];
    if (turn) walkRound.current(turn);
    return turn !== undefined;
  });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    let turn = clearestTurn(host, fighter, element.getBoundingClientRect());
    let lastX = 0;
    const film = (): void => host.film(shotOf(fighter, element.getBoundingClientRect(), turn));
    walkRound.current = (by) => {
      turn += by;
      film();
    };
    const listening = new AbortController();
    const grab = (event: PointerEvent): void => {
      if (event.target === element) element.setPointerCapture(event.pointerId);
      lastX = event.clientX;
    };
    const drag = ({ pointerId, clientX }: PointerEvent): void => {
      if (!element.hasPointerCapture(pointerId)) return;
      walkRound.current((lastX - clientX) * RADIANS_PER_PIXEL);
      lastX = clientX;
    };
    element.addEventListener('pointerdown', grab, listening);
    element.addEventListener('pointermove', drag, listening);
    window.addEventListener('resize', film, listening);
    film();
    return () => {
      listening.abort();
      host.film(null);
    };
  }, [host, fighter]);
  return (
    <div class="stage" ref={box}>
      <Key code={SHORTCUT_KEYS.first} />
      <Key code={SHORTCUT_KEYS.second} />
    </div>
  );
}

function clearestTurn({ game }: InterfaceHost, fighter: Character, box: DOMRect): number {
  const { yaw, distanceMetres } = shotOf(fighter, box, 0);
  const yaws = OPENING_TURNS.map((turn) => yaw + turn);
  return clearestYaw(game, [fighter], yaws, distanceMetres) - yaw;
}

function shotOf({ position, yaw, rules }: Character, { left, top, width, height }: DOMRect, turn: number): Shot {
  const pixels = Math.max(Math.min(height * FILL.ofHeight, width * FILL.ofWidth), 1);
  const viewMetres = (rules.heightMetres * innerHeight) / pixels;
  const viewAtOneMetre =
    2 * Math.tan(radians(VIEW.fovDegrees) / 2) * Math.max((LEAST_ASPECT * innerHeight) / innerWidth, 1);
  return {
    subject: position,
    liftMetres: rules.heightMetres * VIEW.focusShareOfHeight,
    yaw: yaw + Math.PI + VIEW.aside + turn,
    pitchDegrees: VIEW.pitchDegrees,
    distanceMetres: viewMetres / viewAtOneMetre,
    fovDegrees: VIEW.fovDegrees,
    screen: [(2 * left + width) / innerWidth - 1, 1 - (2 * top + height) / innerHeight],
  };
}
