import type { Vec3 } from '../core/vector.ts';
import type { WorldState } from './state.ts';

const number = new Float64Array(1);
const words = new Int32Array(number.buffer);
/** Two 32-bit lanes. */
const lanes = new Int32Array(2);

function mix(word: number): void {
  const low = Math.imul(lanes[0] ^ word, 0x85ebca6b);
  lanes[0] = low ^ (low >>> 15);
  const high = Math.imul(lanes[1] + lanes[0], 0xc2b2ae35);
  lanes[1] = high ^ (high >>> 13);
}

function mixNumber(): void {
  mix(words[0]);
  mix(words[1]);
}

/** Most of the state's fractions are coordinates. Read by a computed key, each would be boxed. */
function absorbAxis(point: Vec3, axis: keyof Vec3): void {
  number[0] = axis === 'x' ? point.x : axis === 'y' ? point.y : point.z;
  mixNumber();
}

function absorb(value: unknown): void {
  if (typeof value === 'number') {
    number[0] = value;
    mixNumber();
  } else if (typeof value === 'string') {
    mix(value.length);
    for (let i = 0; i < value.length; i++) mix(value.charCodeAt(i));
  } else if (Array.isArray(value)) {
    mix(value.length);
    for (let i = 0; i < value.length; i++) absorb(value[i]);
  } else if (typeof value === 'object' && value !== null) {
    // Content never changes, a pause changes nothing, and all that happens to the many fixtures shows in progress.
    for (const key in value)
      if (key === 'x' || key === 'y' || key === 'z') absorbAxis(value as Vec3, key);
      else if (key !== 'rules' && key !== 'move' && key !== 'paused' && key !== 'fixtures')
        absorb(value[key as keyof object]);
  } else mix(value === true ? -1 : value === false ? -2 : -3);
}

/** Sixteen hexadecimal digits that change with any bit of the state. */
export function hashState(state: WorldState): string {
  lanes.fill(1);
  absorb(state);
  return Array.from(lanes, (lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}
