import { heroOf, type WorldState } from '../sim/state.ts';
import { ease } from './easing.ts';
import type { Lighting } from './lighting.ts';
import type { Frame } from './view.ts';

/** A dimming of 1 is dusk, and 2 is black. */
const CURTAINS: Record<WorldState['curtain'], { dimming: number; vignette: number }> = {
  open: { dimming: 0, vignette: 0 },
  vignette: { dimming: 0.12, vignette: 0.7 },
  closed: { dimming: 1, vignette: 1 },
  black: { dimming: 2, vignette: 1 },
};
const CLOSING_PER_SECOND = 16;
const OPENING_PER_SECOND = 6;
const BATTLE_PER_SECOND = 2.5;
const FOCUS_HEIGHT_METRES = 1;

/** How the post pass treats the picture; each runs from 0 to 1. */
export interface Mood {
  vignette: number;
  battle: number;
}

/** Brings the shared light and the mood up to the moment being drawn. */
export function updateMood(mood: Mood, lighting: Lighting, state: WorldState, frame: Frame): void {
  const hero = heroOf(state);
  const curtain = CURTAINS[state.curtain];
  const perSecond = state.curtain === 'open' ? OPENING_PER_SECOND : CLOSING_PER_SECOND;
  lighting.uSeconds.value = frame.seconds;
  lighting.uFocus.value.copy(hero.previousPosition).lerp(hero.position, frame.alpha).y += FOCUS_HEIGHT_METRES;
  lighting.uCurtain.value = ease(lighting.uCurtain.value, curtain.dimming, perSecond, frame.deltaSeconds);
  mood.vignette = ease(mood.vignette, curtain.vignette, perSecond, frame.deltaSeconds);
  mood.battle = ease(mood.battle, hero.battleTicksLeft > 0 ? 1 : 0, BATTLE_PER_SECOND, frame.deltaSeconds);
}
