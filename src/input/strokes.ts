/** A press that strays less than this is a tap. A finger rolls as it lands. */
const TAP_PIXELS = { mouse: 5, finger: 10 };
/** Keeps a zoom finite when two fingers meet. */
const MIN_PINCH_PIXELS = 20;

type Pointer = Pick<
  PointerEvent,
  'pointerId' | 'pointerType' | 'clientX' | 'clientY' | 'button' | 'timeStamp' | 'type'
>;

/** One pointer, from when it comes down until it lifts. Lengths are in CSS pixels. */
export interface Stroke {
  x: number;
  y: number;
  /** Its latest move. */
  right: number;
  down: number;
  /** How much further it may stray and still be a tap. It is no tap at 0 or below. */
  slackPixels: number;
  readonly button: number;
  readonly downMilliseconds: number;
  /** A `solo` stroke is left out of pinches, as a thumb on the stick is. */
  readonly role: 'pinches' | 'solo';
  /** The other finger of its pinch, as of its latest move. */
  partner: Stroke | null;
  /** By what factor that move widened the pinch. */
  spread: number;
}

/** Tells taps, drags and pinches apart, for the touchpad, the map and the workbench. Each hands it its own events. */
export class Strokes {
  private readonly all = new Map<number, Stroke>();

  get count(): number {
    return this.all.size;
  }

  begin(event: Pointer, role: Stroke['role'] = 'pinches'): Stroke {
    const stroke: Stroke = {
      x: event.clientX,
      y: event.clientY,
      right: 0,
      down: 0,
      slackPixels: TAP_PIXELS[event.pointerType === 'mouse' ? 'mouse' : 'finger'],
      button: event.button,
      downMilliseconds: event.timeStamp,
      role,
      partner: null,
      spread: 1,
    };
    this.all.set(event.pointerId, stroke);
    const partner = this.partnerOf(stroke);
    if (partner) stroke.slackPixels = partner.slackPixels = 0;
    return stroke;
  }

  /** Returns nothing for a pointer that is not down. */
  move({ pointerId, clientX, clientY }: Pointer): Stroke | undefined {
    const stroke = this.all.get(pointerId);
    if (!stroke) return undefined;
    const partner = this.partnerOf(stroke);
    const gapBefore = partner ? gapBetween(stroke, partner) : 1;
    stroke.right = clientX - stroke.x;
    stroke.down = clientY - stroke.y;
    stroke.x = clientX;
    stroke.y = clientY;
    stroke.slackPixels -= Math.hypot(stroke.right, stroke.down);
    stroke.partner = partner;
    stroke.spread = partner ? gapBetween(stroke, partner) / gapBefore : 1;
    return stroke;
  }

  /** For `pointerup` and `pointercancel`. A cancelled stroke is never a tap. */
  end({ pointerId, type }: Pointer): Stroke | undefined {
    const stroke = this.all.get(pointerId);
    this.all.delete(pointerId);
    if (stroke && type === 'pointercancel') stroke.slackPixels = 0;
    return stroke;
  }

  clear(): void {
    this.all.clear();
  }

  private partnerOf(stroke: Stroke): Stroke | null {
    if (stroke.role === 'solo') return null;
    for (const other of this.all.values()) if (other !== stroke && other.role === 'pinches') return other;
    return null;
  }
}

export function isTap({ slackPixels }: Stroke): boolean {
  return slackPixels > 0;
}

function gapBetween(a: Stroke, b: Stroke): number {
  return Math.max(Math.hypot(a.x - b.x, a.y - b.y), MIN_PINCH_PIXELS);
}
