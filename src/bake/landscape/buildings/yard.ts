import { type Joiner, SOLID, spread, upTo } from './joiner.ts';
import { placeBarrel } from './stores.ts';
import { BEAM, BOARDS, FLOWER_COLOURS, STONE, stuff } from './stuffs.ts';
import type { Premises } from './trades.ts';

const DOORWAY_METRES = 1.25;
const LOG = stuff('bark', '#a87848');
const IVY = ['#58a844', '#f890b8', '#c8a0f8'];

/** What gathers at the foot of a house: flower beds along its front, and firewood, a water butt or a creeper. */
export function buildYard(house: Joiner, { width, length, doorX, eavesHeight }: Premises, hasShed: boolean): void {
  const front = house.at([0, 0, length / 2]);
  plantBed(front, -width / 2, doorX - DOORWAY_METRES);
  plantBed(front, doorX + DOORWAY_METRES, width / 2);
  for (const yaw of hasShed ? [180, -90] : [90, 180, -90]) {
    const [along, out] = yaw === 180 ? [width, length] : [length, width];
    const wall = house.turned(yaw).at([house.between(-1, 1) * (along / 2 - 1.3), 0, out / 2]);
    const foot = wall.at([0, wall.groundAt(0, 0.5), 0]);
    const choice = house.pick(['logs', 'butt', 'creeper', 'creeper']);
    if (choice === 'logs') stackLogs(foot);
    else if (choice === 'butt') placeBarrel(foot.at([0, 0, 0.62]));
    else trainCreeper(foot, Math.min(eavesHeight - 0.6, 4.8));
  }
}

function plantBed(wall: Joiner, from: number, to: number): void {
  if (to - from < 1) return;
  const bed = wall.at([(from + to) / 2, wall.groundAt((from + to) / 2, 0.5), 0.5]);
  bed.post([0, -0.4, 0], [to - from, 0.7, 0.8], STONE, SOLID);
  const flowers = stuff('blossom', wall.pick(FLOWER_COLOURS));
  for (const x of spread(Math.round((to - from) / 1.3), to - from - 0.2))
    bed.ball([x, 0.35, 0], [1.35, bed.between(0.6, 0.95), 0.75], flowers);
}

function stackLogs(wall: Joiner): void {
  for (const row of upTo(2)) {
    for (const x of spread(4 - row, (4 - row) * 0.42))
      wall.pole([x, 0.25 + row * 0.36, 0.1], [x, 0.25 + row * 0.36, wall.between(0.8, 0.95)], [0.21, 0.21], LOG);
  }
  for (const x of spread(2, 3.7)) wall.post([x, -0.2, 0.8], [0.1, 1.25, 0.1], BEAM);
  wall.beam([0, 1.02, 1.05], [0, 1.25, 0], [2.2, 0.07], BOARDS);
  wall.solidBox([0, 0.5, 0.5], [2, 1.3, 1]);
}

/** Cushions of leaf, flat against the wall, that thin as they climb. */
function trainCreeper(wall: Joiner, height: number): void {
  const leaves = stuff('blossom', wall.pick(IVY));
  const clumps = Math.round(height / 0.6);
  const lean = wall.between(-0.25, 0.25);
  for (const index of upTo(clumps)) {
    const size = 2 - (index / clumps) * 1.1;
    const x = lean * index * 0.7 + (index % 2 === 0 ? 0.3 : -0.3);
    wall.ball([x, 0.4 + index * 0.6, 0.1], [size, size * 0.85, 0.5], leaves);
  }
}
