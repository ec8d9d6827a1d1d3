import { radians } from '../core/maths.ts';
import type { Game } from '../sim/game.ts';

/** Just out of its reach, so that a second press does not lead straight back. */
const BEFORE_GATE_METRES = 3.5;

/** Puts the party, facing away, before the gate that leads back to the level `left`. With no such gate it stays at the start. */
export function stepOutOfGate(game: Game, left: string): void {
  const gate = game.level.objects.find((object) => object.kind === 'gate' && object.to === left);
  if (!gate) return;
  const yaw = radians(gate.yawDegrees);
  const [x, z] = gate.at;
  game.run({
    type: 'teleport',
    x: x + Math.sin(yaw) * BEFORE_GATE_METRES,
    z: z + Math.cos(yaw) * BEFORE_GATE_METRES,
    yaw,
  });
}
