import { clamp, lerp, smoothstep } from '../../core/maths.ts';
import { Pool, sweep } from '../../core/pool.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { fractional } from '../../core/unboxed.ts';
import { copyVec, flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import type { Actor } from '../../sim/state.ts';
import { ink } from './inks.ts';
import type { PlateBoard } from './plate-board.ts';
import { INKS, LOOKS, type PopupLook } from './popup-looks.ts';
import { createLine, type Ink, type Painter } from './quads.ts';
import type { Screen } from './screen.ts';

export const MAX_POPUPS = 9;
const MAX_DEPTH_METRES = 45;
/** What happens farther outside the screen than this takes no room from what can be seen. */
const OFF_SCREEN_POINTS = 150;
const FULL_SIZE_DEPTH_METRES = 9;
const MIN_SCALE = 0.65;
const PUNCH_SECONDS = 0.13;
const FADE_SHARE = 0.25;
const GAP_POINTS = 4;
/** A word is not said again this soon and this near: the first one counts its echoes. */
const ECHO = { seconds: 0.8, metres: 8 };
const COUNTS = Array.from({ length: 100 }, (_, count) => `×${count}`);
/** The size of a count beside its word, as a share of the word's. */
const COUNT_SHARE = 0.7;
/** Kept free between a reaction's name and the right edge of the screen. */
const COUNT_ROOM_EMS = 1.3;
/** Where a popup may sit, best first, in points from its anchor. Every other popup takes them mirrored. */
const SEATS = [
  [38, -4],
  [-38, -10],
  [8, -26],
  [62, -30],
  [44, 24],
  [-56, -38],
  [-50, 18],
  [0, 12],
  [14, -52],
  [0, 44],
  [84, -30],
  [-96, -12],
  [10, -84],
];
const SPARKLE = ink('#fff3c4', { outline: 0, gloss: 0 });

interface Popup {
  text: string;
  ink: Ink;
  look: PopupLook;
  anchor: Vec3;
  bornSeconds: number;
  /** How many times it has been said. */
  count: number;
  side: 1 | -1;
  /** A popup gets its seat when it is first drawn, since only then is the camera known. */
  stage: 'waiting' | 'seated' | 'gone';
  seatX: number;
  seatY: number;
  /** The anchor's place on the screen, and the text's size, in this frame. */
  anchorX: number;
  anchorY: number;
  sizePoints: number;
  halfWidthEms: number;
}

const FRACTIONS = ['bornSeconds', 'seatX', 'anchorX', 'anchorY', 'sizePoints', 'halfWidthEms'] as const;

/** Numbers and words that pop out of the fight and drift off, each in a place of its own. */
export class Popups {
  private readonly live: Popup[] = [];
  private readonly pool = new Pool(() => fractional(createPopup(), ...FRACTIONS));
  private readonly line = createLine();
  private side: 1 | -1 = 1;
  private seconds = 0;
  /** The middle of the played fighter on the screen, and half of her size, in points. */
  private readonly hero = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };

  constructor(
    private readonly quads: Painter,
    private readonly screen: Screen,
    private readonly board: Pick<PlateBoard, 'isCovering'>,
  ) {}

  add(text: string, ink: Ink, look: PopupLook, anchor: Vec3, tick: number): void {
    this.expire(tick * TICK_SECONDS);
    if (!this.screen.showsNow(anchor, OFF_SCREEN_POINTS)) return;
    this.limitKind(look);
    if (this.live.length === MAX_POPUPS && !this.makeRoom(look.rank)) return;
    const popup = this.pool.take();
    this.side = this.side === 1 ? -1 : 1;
    popup.text = text;
    popup.ink = ink;
    popup.look = look;
    popup.bornSeconds = tick * TICK_SECONDS;
    popup.count = 1;
    popup.side = this.side;
    popup.stage = 'waiting';
    popup.halfWidthEms = this.quads.measure(text) / 2;
    copyVec(popup.anchor, anchor);
    this.live.push(popup);
  }

  /** Like `add`, but one word stands for all its neighbours, as when a reaction goes off across a pack. */
  say(text: string, ink: Ink, look: PopupLook, anchor: Vec3, tick: number): void {
    for (let i = 0; i < this.live.length; i++) {
      const other = this.live[i];
      const recent = tick * TICK_SECONDS - other.bornSeconds < ECHO.seconds;
      if (other.text !== text || other.stage === 'gone' || !recent || flatDistance(other.anchor, anchor) > ECHO.metres)
        continue;
      if (look === LOOKS.reaction) other.count = Math.min(other.count + 1, COUNTS.length - 1);
      return;
    }
    this.add(text, ink, look, anchor, tick);
  }

  /** Notes where the played fighter is in this frame, so that a popup takes a seat over her only if there is no other. */
  keepClearOf(actor: Actor): void {
    const { x, y, pointsPerMetre } = this.screen.locateActor(actor, 0.5);
    this.hero.x = x;
    this.hero.y = y;
    this.hero.halfWidth = actor.rules.radiusMetres * pointsPerMetre;
    this.hero.halfHeight = (actor.rules.heightMetres / 2) * pointsPerMetre;
  }

  paint(seconds: number): void {
    const { live } = this;
    this.expire(seconds);
    for (let i = 0; i < live.length; i++) this.locate(live[i]);
    for (let i = 0; i < live.length; i++) if (live[i].stage === 'waiting') this.seat(live[i]);
    for (let i = 0; i < live.length; i++) if (live[i].stage === 'seated') this.paintOne(live[i]);
  }

  private expire(seconds: number): void {
    this.seconds = seconds;
    sweep(this.live, this.isOver, this.pool);
  }

  private readonly isOver = (popup: Popup): boolean => popup.stage === 'gone' || this.progressOf(popup) >= 1;

  private progressOf(popup: Popup): number {
    return Math.max(this.seconds - popup.bornSeconds, 0) / popup.look.lifeSeconds;
  }

  private limitKind(look: PopupLook): void {
    let others = 0;
    for (let i = this.live.length - 1; i >= 0; i--) {
      if (this.live[i].look === look && ++others >= look.most) this.live[i].stage = 'gone';
    }
    this.expire(this.seconds);
  }

  /** Drops the oldest popup of the lowest rank, unless that rank is above the newcomer's. */
  private makeRoom(rank: number): boolean {
    let least = this.live[0];
    for (let i = 1; i < this.live.length; i++) if (this.live[i].look.rank < least.look.rank) least = this.live[i];
    if (least.look.rank > rank) return false;
    least.stage = 'gone';
    this.expire(this.seconds);
    return true;
  }

  private locate(popup: Popup): void {
    const spot = this.screen.locate(popup.anchor);
    if (!this.screen.shows(spot, popup.look.sizePoints) || spot.depthMetres > MAX_DEPTH_METRES) popup.stage = 'gone';
    popup.anchorX = spot.x;
    popup.anchorY = spot.y;
    const scale = Math.sqrt(FULL_SIZE_DEPTH_METRES / Math.max(spot.depthMetres, 1));
    popup.sizePoints = popup.look.sizePoints * clamp(scale, MIN_SCALE, 1);
  }

  /** Takes the best seat that is free and hides neither a plate nor the hero; failing that, the first one whose sitters it outranks or equals. */
  private seat(popup: Popup): void {
    const seated = this.findSeat(popup, 0) || this.findSeat(popup, popup.look.rank + 1);
    for (let i = 0; seated && i < this.live.length; i++) {
      if (this.collide(popup, this.live[i])) this.live[i].stage = 'gone';
    }
    popup.stage = seated ? 'seated' : 'gone';
  }

  private findSeat(popup: Popup, minBlockingRank: number): boolean {
    for (let seat = 0; seat < SEATS.length; seat++) {
      popup.seatX = SEATS[seat][0] * popup.side;
      popup.seatY = SEATS[seat][1];
      let free = minBlockingRank > 0 || !this.isInTheWay(popup);
      for (let i = 0; i < this.live.length && free; i++) {
        free = this.live[i].look.rank < minBlockingRank || !this.collide(popup, this.live[i]);
      }
      if (free) return true;
    }
    return false;
  }

  private isInTheWay(popup: Popup): boolean {
    const { hero } = this;
    const x = this.xOf(popup);
    const y = yOf(popup, 0.6);
    const halfWidth = popup.halfWidthEms * popup.sizePoints;
    const halfHeight = popup.sizePoints / 2;
    const hidesHero =
      Math.abs(x - hero.x) < halfWidth + hero.halfWidth && Math.abs(y - hero.y) < halfHeight + hero.halfHeight;
    return hidesHero || this.board.isCovering(x, y, halfWidth, halfHeight);
  }

  /** Whether they overlap now, or will when both have drifted. */
  private collide(popup: Popup, other: Popup): boolean {
    if (other.stage !== 'seated') return false;
    const widths = popup.halfWidthEms * popup.sizePoints + other.halfWidthEms * other.sizePoints + GAP_POINTS;
    if (Math.abs(this.xOf(popup) - this.xOf(other)) >= widths) return false;
    const heights = (popup.sizePoints + other.sizePoints) / 2;
    const now = yOf(popup, this.progressOf(popup)) - yOf(other, this.progressOf(other));
    const later = yOf(popup, 1) - yOf(other, 1);
    return Math.min(now, later) < heights && Math.max(now, later) > -heights;
  }

  private xOf(popup: Popup): number {
    const margin = popup.halfWidthEms * popup.sizePoints + GAP_POINTS;
    const countRoom = popup.look === LOOKS.reaction ? COUNT_ROOM_EMS * popup.sizePoints : 0;
    return clamp(popup.anchorX + popup.seatX, margin, this.screen.size.x - margin - countRoom);
  }

  private paintOne(popup: Popup): void {
    const { quads, line } = this;
    const { look } = popup;
    const progress = this.progressOf(popup);
    const landed = Math.min((progress * look.lifeSeconds) / PUNCH_SECONDS, 1);
    const leaving = smoothstep(1 - FADE_SHARE, 1, progress);
    const size = popup.sizePoints * lerp(1, look.punch, (1 - landed) ** 2) * (1 - 0.25 * leaving);
    const x = this.xOf(popup);
    const y = yOf(popup, progress);
    quads.opacity = 1 - leaving;
    line.x = x;
    line.y = y;
    line.size = size;
    quads.text(popup.text, popup.ink, line);
    if (popup.count > 1) {
      const count = COUNTS[popup.count];
      line.x += (popup.halfWidthEms + (quads.measure(count) * COUNT_SHARE) / 2 + 0.1) * size;
      line.y += size * 0.1;
      line.size *= COUNT_SHARE;
      quads.text(count, INKS.physical, line);
    }
    if (!look.sparkles) return;
    const reach = (popup.halfWidthEms + 0.12) * size;
    const twinkle = Math.sin(Math.min(progress * 1.5, 1) * Math.PI) * size;
    if (twinkle < 1) return;
    quads.icon('sparkle', SPARKLE, x + reach, y - size * 0.4, twinkle * 0.75, progress * 2);
    quads.icon('sparkle', SPARKLE, x - reach, y + size * 0.3, twinkle * 0.45, -progress * 2);
  }
}

function yOf(popup: Popup, progress: number): number {
  return popup.anchorY + popup.seatY - popup.look.risePoints * (1 - (1 - progress) ** 3);
}

function createPopup(): Popup {
  return {
    text: '',
    ink: INKS.physical,
    look: LOOKS.blow,
    anchor: vec3(),
    bornSeconds: 0,
    count: 1,
    side: 1,
    stage: 'gone',
    seatX: 0,
    seatY: 0,
    anchorX: 0,
    anchorY: 0,
    sizePoints: 0,
    halfWidthEms: 0,
  };
}
