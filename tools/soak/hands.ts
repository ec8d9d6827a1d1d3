import { ELEMENTS } from '../../src/content/elements.ts';
import { Button, createIntent, type Intent } from '../../src/sim/intent.ts';
import type { Dice } from './dice.ts';

const BUTTONS = Object.values(Button);
/** The chance in each tick. */
const CHANCES = { turn: 1 / 45, release: 0.08, attack: 0.03, common: 0.008, rare: 0.001, element: 0.01 };

/** Holds each direction and set of buttons for a random while, as hands do. */
export function randomHands(dice: Dice): () => Intent {
  const intent = createIntent();
  return () => {
    if (dice.chance(CHANCES.turn)) {
      const yaw = dice.between(-Math.PI, Math.PI);
      const push = dice.chance(0.15) ? 0 : dice.chance(0.7) ? 1 : dice.between(0, 1);
      intent.moveX = Math.sin(yaw) * push;
      intent.moveZ = Math.cos(yaw) * push;
      intent.viewYaw = yaw;
      intent.pullBackGuards = dice.chance(0.5);
    }
    intent.pressed = 0;
    for (const button of BUTTONS) {
      const share = button === Button.attack ? CHANCES.attack : button > Button.burst ? CHANCES.rare : CHANCES.common;
      if (intent.held & button) intent.held ^= dice.chance(CHANCES.release) ? button : 0;
      else if (dice.chance(share)) intent.pressed |= button;
    }
    intent.held |= intent.pressed;
    intent.element = dice.chance(CHANCES.element) ? dice.pick(ELEMENTS) : null;
    return intent;
  };
}
