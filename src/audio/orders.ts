/** What the game can ask of the synthesiser. An order names a thing by its place in the bank. */
export const Order = {
  /** Plays an effect. */
  effect: 1,
  /** The same, as a part of the ambience. */
  call: 2,
  /** Sets a bed's level. */
  bed: 3,
  /** Changes theme on the next bar, or with `themeNow` on the next beat. */
  theme: 4,
  themeNow: 5,
  stinger: 6,
  volume: 7,
  /** Fades out the effects and calls that are sounding. */
  hush: 8,
  /** With 1, effects ring as in a stone hall; with 0, they are in the open. */
  echo: 9,
} as const;
export type Order = (typeof Order)[keyof typeof Order];

export const Bus = { music: 0, effects: 1, ambience: 2 } as const;
export type Bus = (typeof Bus)[keyof typeof Bus];

/** How something is heard. */
export interface Placing {
  gain: number;
  /** From -1 on the left to 1 on the right. */
  pan: number;
  /** Multiplies its frequencies. */
  pitch: number;
  /** From 0 to 1: the more remote, the duller and the more reverberant. */
  remoteness: number;
}

export function createPlacing(): Placing {
  return { gain: 1, pan: 0, pitch: 1, remoteness: 0 };
}

export function copyPlacing(out: Placing, from: Placing): void {
  out.gain = from.gain;
  out.pan = from.pan;
  out.pitch = from.pitch;
  out.remoteness = from.remoteness;
}

const MOST_ORDERS = 40;
const ORDER_NUMBERS = 6;
const PLAIN = createPlacing();

/** A frame's orders, packed for one message: their count, then the numbers of each. It is reused. */
export class Orders {
  readonly numbers = new Float32Array(1 + MOST_ORDERS * ORDER_NUMBERS);

  get count(): number {
    return this.numbers[0];
  }

  /** One that does not fit is dropped. */
  add(order: Order, index: number, placing: Placing = PLAIN): void {
    const { numbers, count } = this;
    if (count === MOST_ORDERS) return;
    const at = 1 + count * ORDER_NUMBERS;
    numbers[0] += 1;
    numbers[at] = order;
    numbers[at + 1] = index;
    numbers[at + 2] = placing.gain;
    numbers[at + 3] = placing.pan;
    numbers[at + 4] = placing.pitch;
    numbers[at + 5] = placing.remoteness;
  }

  clear(): void {
    this.numbers[0] = 0;
  }
}

const read = createPlacing();

/** Hands over each order of a message, but for any with a number that would poison the filters for good. */
export function readOrders(numbers: Float32Array, obey: (order: Order, index: number, placing: Placing) => void): void {
  for (let at = 1; at < 1 + numbers[0] * ORDER_NUMBERS; at += ORDER_NUMBERS) {
    read.gain = numbers[at + 2];
    read.pan = numbers[at + 3];
    read.pitch = numbers[at + 4];
    read.remoteness = numbers[at + 5];
    if (Number.isFinite(read.gain + read.pan + read.remoteness + Math.log(read.pitch)))
      obey(numbers[at] as Order, numbers[at + 1], read);
  }
}
