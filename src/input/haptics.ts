import type { GameEvent } from '../sim/events.ts';
import type { Controls } from './controls.ts';

/** `strength` is from 0 to 1. A phone's motor has only on and off, so there it is the length that tells. */
export interface Pulse {
  strength: number;
  milliseconds: number;
}

export const PULSES = {
  tick: { strength: 0.2, milliseconds: 40 },
  knock: { strength: 0.45, milliseconds: 70 },
  thud: { strength: 0.8, milliseconds: 130 },
  rumble: { strength: 0.6, milliseconds: 380 },
} as const satisfies Record<string, Pulse>;

const OF_EVENT: Partial<Record<GameEvent['type'], Pulse>> = {
  chestOpened: PULSES.knock,
  waystoneAwakened: PULSES.rumble,
  bossRoared: PULSES.rumble,
  bossLanded: PULSES.thud,
  bossDefeated: PULSES.rumble,
  partyFell: PULSES.rumble,
};
const HARD_LANDING_METRES_PER_SECOND = 14;
/** A phone buzzes for this share of a pulse, and not at all for the faintest, which would be every swing. */
const PHONE_SHARE = 0.2;
const QUIET_TICKS = 8;

/** What the played fighter would feel of an event. */
function pulseOf(event: GameEvent, heroId: number): Pulse | undefined {
  switch (event.type) {
    case 'damaged':
      if (event.target === heroId) return event.reaction ? undefined : event.stopsCamera ? PULSES.thud : PULSES.knock;
      if (event.source !== heroId || event.reaction) return undefined;
      return event.critical || event.stopsCamera ? PULSES.knock : PULSES.tick;
    case 'parried':
      return event.target === heroId ? PULSES.thud : undefined;
    case 'blocked':
      return event.target === heroId ? PULSES.tick : undefined;
    case 'perfectBlink':
      return event.actor === heroId ? PULSES.knock : undefined;
    case 'burst':
      return event.actor === heroId ? PULSES.rumble : undefined;
    case 'landed':
      return event.actor === heroId && event.metresPerSecond > HARD_LANDING_METRES_PER_SECOND
        ? PULSES.knock
        : undefined;
    case 'hammerStruck':
      return event.grade === 'perfect' ? PULSES.thud : PULSES.knock;
    default:
      return OF_EVENT[event.type];
  }
}

/** Shakes the pad or the phone that is in hand. */
export class Haptics {
  private last = { tick: Number.NEGATIVE_INFINITY, strength: 0 };

  constructor(
    private readonly controls: Pick<Controls, 'device' | 'pad'>,
    private readonly preferences: { haptics: boolean },
  ) {}

  /** Of blows that land together, only a stronger one is felt. */
  hear(event: GameEvent, heroId: number): void {
    const pulse = pulseOf(event, heroId);
    const { last } = this;
    if (!pulse || (Math.abs(event.tick - last.tick) < QUIET_TICKS && pulse.strength <= last.strength)) return;
    last.tick = event.tick;
    last.strength = pulse.strength;
    this.play(pulse);
  }

  play({ strength, milliseconds }: Pulse): void {
    const { device, pad } = this.controls;
    if (!this.preferences.haptics) return;
    if (device === 'pad') {
      const effect = { duration: milliseconds, weakMagnitude: strength, strongMagnitude: strength * strength };
      // Some browsers have the actuator and refuse the effect.
      pad?.vibrationActuator?.playEffect?.('dual-rumble', effect).catch(() => {});
    } else if (device === 'touch' && strength > PULSES.tick.strength) {
      // Before the first touch it would be refused, with an error in the log.
      if (navigator.userActivation?.hasBeenActive !== false)
        navigator.vibrate?.(Math.round(milliseconds * PHONE_SHARE));
    }
  }
}
