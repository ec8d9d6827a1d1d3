import { Color } from 'three';
import strings from '../../../assets/strings/combat.en.json';
import { MAX_MONSTER_LEVEL } from '../../content/camp.ts';
import type { WorldState } from '../../sim/state.ts';
import { AURA_POINTS, countAuras, paintAuras } from './auras.ts';
import { ink } from './inks.ts';
import { type Plate, showsHealth } from './plate-board.ts';
import type { Ink, Quads } from './quads.ts';
import type { Screen } from './screen.ts';

const BAR_POINTS = { width: 52, height: 4.5 };
const LEVEL_POINTS = 10.5;
const GAP_POINTS = 4;
/** The last of a monster's health stays visible. */
const MIN_FILL_POINTS = 2;
const CHARACTER_HEAD_SHARE = 1.08;

const TRACK = ink('#3a2f45', { outline: 1.2, edge: new Color('#171222'), gloss: 0 });
const TARGET_TRACK = { ...TRACK, outline: 2.2, edge: new Color('#ffe9a8'), fill: TRACK.edge };
const TRAIL = ink('#ffe9b0', { outline: 0, gloss: 0 });
const HEALTH = ink('#f5332e', { outline: 0, gloss: 0.3 });
const LEVEL = ink('#ffffff', { outline: 0.14, gloss: 0 });
const LEVEL_LABELS = Array.from({ length: MAX_MONSTER_LEVEL + 1 }, (_, level) => `${strings.words.level}${level}`);

/** Paints a monster's health bar, with its level on the left and its auras above. */
export function paintPlate(quads: Quads, plate: Plate, isTarget: boolean, seconds: number): void {
  const { monster, x, y, scale } = plate;
  quads.opacity = plate.opacity;
  paintAuras(quads, monster, x, y - (barRoom(plate) + AURA_POINTS / 2) * scale, scale, seconds);
  if (!showsHealth(monster)) return;

  const width = BAR_POINTS.width * scale;
  if (isTarget) quads.bar(TARGET_TRACK, x, y, width, BAR_POINTS.height * scale);
  quads.bar(TRACK, x, y, width, BAR_POINTS.height * scale);
  paintShare(quads, plate, TRAIL, plate.trail > plate.health ? plate.trail : 0);
  paintShare(quads, plate, HEALTH, plate.health);
  const label = LEVEL_LABELS[monster.level];
  const size = LEVEL_POINTS * scale;
  quads.text(label, LEVEL, x - width / 2 - GAP_POINTS * scale - (quads.measure(label) * size) / 2, y, size);
}

/** Where a plate ends, going up the screen. */
export function topOfPlate(plate: Plate): number {
  return plate.y - (barRoom(plate) + (countAuras(plate.monster) > 0 ? AURA_POINTS + 2 : 0)) * plate.scale;
}

/** Characters have their health in the HUD, so only their auras float. */
export function paintCharacterAuras(quads: Quads, screen: Screen, state: WorldState, seconds: number): void {
  quads.opacity = 1;
  for (let i = 0; i < state.characters.length; i++) {
    const head = screen.locateActor(state.characters[i], CHARACTER_HEAD_SHARE);
    if (screen.shows(head)) paintAuras(quads, state.characters[i], head.x, head.y - AURA_POINTS / 2, 1, seconds);
  }
}

function barRoom(plate: Plate): number {
  return showsHealth(plate.monster) ? BAR_POINTS.height / 2 + GAP_POINTS : -GAP_POINTS;
}

function paintShare(quads: Quads, { x, y, scale }: Plate, colour: Ink, share: number): void {
  if (share <= 0) return;
  const width = Math.max(BAR_POINTS.width * share, MIN_FILL_POINTS) * scale;
  quads.bar(colour, x - (BAR_POINTS.width * scale - width) / 2, y, width, BAR_POINTS.height * scale);
}
