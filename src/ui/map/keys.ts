import { AXIS_KEYS, MAP_KEYS } from '../../input/bindings.ts';
import { FOCUS_STEPS, moveFocus } from '../kit/stops.ts';
import type { Chart } from './chart.ts';

const { moveRight, moveForward, lookRight, lookDown, zoomOut } = AXIS_KEYS;
const PAN_KEYS: readonly string[] = [...moveRight, ...moveForward, ...lookRight, ...lookDown];
const ZOOM_KEYS: readonly string[] = zoomOut;

/** Works the map from the keyboard until `signal` aborts. `choose` acts on the middle of the screen. */
export function readKeys(
  root: HTMLElement,
  chart: Chart,
  acts: { choose(): void; redraw(): void },
  signal: AbortSignal,
): void {
  const down = new Set<string>();
  const axis = ([negative, positive]: readonly [string, string]): number =>
    Number(down.has(positive)) - Number(down.has(negative));
  const commands: Record<keyof typeof MAP_KEYS, () => void> = {
    choose: acts.choose,
    previousWaystone: () => chart.cycleWaystones(-1),
    nextWaystone: () => chart.cycleWaystones(1),
    hero: () => chart.showHero(),
    clear: () => chart.clearPing(),
    finder: () => {
      chart.finding.value = !chart.finding.value;
    },
  };

  function push(): void {
    const right = Math.sign(axis(moveRight) + axis(lookRight));
    chart.motion.hold({ right, down: Math.sign(axis(lookDown) - axis(moveForward)), zoomIn: -axis(zoomOut) });
    acts.redraw();
  }

  function pan(code: string): void {
    down.add(code);
    if (PAN_KEYS.includes(code)) {
      chart.aiming.value = true;
      chart.selected.value = null;
      root.focus();
    }
    push();
  }

  /** Returns whether the key was the map's. One still held from play does nothing. */
  function obey({ code, repeat, shiftKey }: KeyboardEvent): boolean {
    const command = (Object.keys(MAP_KEYS) as (keyof typeof MAP_KEYS)[]).find((name) => MAP_KEYS[name].includes(code));
    const list = chart.finding.value ? root.querySelector('[data-column]') : null;
    if (code === 'Tab') moveFocus(root, shiftKey ? -1 : 1);
    else if (list && code in FOCUS_STEPS) moveFocus(list, FOCUS_STEPS[code]);
    else if (repeat) return command !== undefined || PAN_KEYS.includes(code);
    else if (PAN_KEYS.includes(code) || ZOOM_KEYS.includes(code)) pan(code);
    else if (!command || (command === 'choose' && document.activeElement?.matches('button'))) return false;
    else commands[command]();
    return true;
  }

  const onDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !obey(event)) return;
    event.preventDefault();
    acts.redraw();
  };
  const letGo = (): void => {
    down.clear();
    push();
  };
  window.addEventListener('keydown', onDown, { signal });
  window.addEventListener('keyup', ({ code }) => down.delete(code) && push(), { signal });
  window.addEventListener('blur', letGo, { signal });
}
