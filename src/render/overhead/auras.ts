import { TAU } from '../../core/maths.ts';
import type { Aura } from '../../sim/elements/state.ts';
import type { Actor } from '../../sim/state.ts';
import type { Icon } from './icons.ts';
import { ELEMENT_EMBLEMS, emblem, ink, REACTION_LETTERING } from './inks.ts';
import { createBox, type Ink, type Painter } from './quads.ts';

export const AURA_POINTS = 19;
const GAP_POINTS = 3;
const EMBLEM_SHARE = 0.76;
/** Below this many units, an icon blinks: its aura is about to run out. */
const FADING_GAUGE = 0.16;
const BLINKS_PER_SECOND = 2.5;

const DISC = ink('#1c1830', { outline: 0, gloss: 0.1 });

/** Fuel is only Burning's own store of grass, so it has no icon. */
const BADGES: readonly { aura: Aura & Icon; ink: Ink }[] = [
  { aura: 'water', ink: ELEMENT_EMBLEMS.water },
  { aura: 'fire', ink: ELEMENT_EMBLEMS.fire },
  { aura: 'grass', ink: ELEMENT_EMBLEMS.grass },
  { aura: 'lightning', ink: ELEMENT_EMBLEMS.lightning },
  { aura: 'quicken', ink: emblem(REACTION_LETTERING.quicken.fill.getStyle()) },
  { aura: 'burning', ink: emblem(REACTION_LETTERING.burning.fill.getStyle()) },
];

const disc = createBox();

/** How many icons an actor shows. */
export function countAuras({ elements, health }: Actor): number {
  if (health.life === 'dead') return 0;
  let count = 0;
  for (let i = 0; i < BADGES.length; i++) if (elements.auras[BADGES[i].aura] > 0) count++;
  return count;
}

/** Paints an actor's auras in a row, centred on a place. */
export function paintAuras(quads: Painter, actor: Actor, x: number, y: number, scale: number, seconds: number): void {
  const count = countAuras(actor);
  if (count === 0) return;
  const { opacity } = quads;
  const size = AURA_POINTS * scale;
  const step = size + GAP_POINTS * scale;
  const blink = 0.7 + 0.3 * Math.cos(seconds * BLINKS_PER_SECOND * TAU);
  let centre = x - (step * (count - 1)) / 2;
  for (let i = 0; i < BADGES.length; i++) {
    const badge = BADGES[i];
    const gauge = actor.elements.auras[badge.aura];
    if (gauge <= 0) continue;
    quads.opacity = opacity * (gauge < FADING_GAUGE ? blink : 1);
    disc.x = centre;
    disc.y = y;
    disc.width = disc.height = size;
    quads.bar(DISC, disc);
    quads.icon(badge.aura, badge.ink, centre, y, size * EMBLEM_SHARE);
    centre += step;
  }
  quads.opacity = opacity;
}
