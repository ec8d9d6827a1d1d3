import { type Vec3, vec3 } from '../../../core/vector.ts';
import { type Ink, numbered } from './inks.ts';

// An effect is a list of layers, written as data. Lengths are in metres and times in seconds.

// biome-ignore format: a list of words
export const SHAPES = numbered([
  'star', 'glint', 'streak', 'ring', 'rays', 'puff', 'flame', 'drop', 'leaf',
  'bolt', 'gust', 'shard', 'daze', 'orb', 'bubble', 'coin', 'ward', 'blossom', 'blaze', 'band',
  'plus', 'chevron', 'arrow', 'rock', 'glob', 'blade', 'pillar', 'glow',
  'boom', 'coil', 'diamond', 'fronds', 'barrier', 'wings', 'whorl', 'pinwheel', 'drums', 'moon', 'wreath',
]);
/**
 * `free` takes any roll; `motion` points the way that it flies; `beam` joins the cue's position to its `end`;
 * `flight` stays on the cue, and points along its velocity; a `column` stands on the spot where it starts.
 */
export const FACINGS = numbered(['free', 'upright', 'motion', 'beam', 'flight', 'column']);
export const PATTERNS = numbered(['streaks', 'tongues', 'crescent', 'wave', 'petals', 'veil']);
export const FIGURES = numbered([
  'fan',
  'lane',
  'spot',
  'hazard',
  'hurdle',
  'limit',
  'boundary',
  'sigil',
  'seal',
  'cracks',
  'splat',
]);
export const FORMS = numbered(['spike', 'bud', 'rock', 'crag']);

/** Least and most, or at birth and at the end. */
type Pair = readonly [number, number];

interface Common {
  /** `null` takes the cue's. */
  ink: Ink | null;
  /** Whether it starts from the ground. */
  grounded: boolean;
  afterSeconds: number;
}

/** Flat shapes that face the camera. */
export interface Spray extends Common {
  kind: 'spray';
  /** A `motif` is the ink's own shape: a drop, a flame, a leaf, a bolt, a curl or a stone. */
  shape: keyof typeof SHAPES | 'motif';
  facing: keyof typeof FACINGS;
  count: number;
  /** In an effect that is held, each is born again when it dies; with `null` it stays as long as the effect. */
  life: Pair | null;
  /** Each is born up to this much later. */
  staggerSeconds: number;
  /** Half its width, at birth and at death. */
  size: Pair;
  /** How unlike each other they are in size and spacing, from 0 to 1. At 0 the first lies along the cue's yaw. */
  variety: number;
  /** Length over width. */
  aspect: number;
  /** Radians a second, either way. */
  spin: number;
  /** Where it starts: out from the centre, above it, and ahead along the cue's yaw. */
  radius: Pair;
  height: Pair;
  ahead: Pair;
  /** Metres a second: out from the centre's upright axis, upwards, and along the cue's yaw. */
  outward: Pair;
  upward: Pair;
  forward: Pair;
  drag: number;
  gravity: number;
  /** Radians a second round the centre. */
  orbit: number;
  /** Drawn as if this much nearer the camera; below 0 it goes behind the body that it is on. */
  front: number;
}

/** A patterned surface swept round an upright axis: a ring, a crown, a dome, a funnel or a wave. */
export interface Shell extends Common {
  kind: 'shell';
  pattern: keyof typeof PATTERNS;
  /** The start, handle and end of its outline, each a radius and a height. */
  curve: readonly [Pair, Pair, Pair];
  /** `null` lasts as long as the cue. */
  life: number | null;
  /** Scale at birth and when grown. */
  widen: Pair;
  heighten: Pair;
  height: number;
  ahead: number;
  arcDegrees: number;
  yawDegrees: number;
  /** About the cue's forward axis. */
  tiltDegrees: number;
  spin: number;
  /** Rows of streaks, or points round a crown. */
  repeats: number;
  /** A whole number: rows that a streak climbs in a lap, or points that a tongue leans by. A wave with one has no ends. */
  twist: number;
  fullness: number;
  opacity: number;
  /** A wide ring is laid in this many arcs, each fitted to the ground under it. */
  pieces: number;
}

/** A round figure draped over the ground. */
export interface Mark extends Common {
  kind: 'mark';
  figure: keyof typeof FIGURES;
  radius: number;
  /** `null` lasts as long as the cue. */
  life: number | null;
}

/** Lit solids that spring from the ground round the centre, and sink back. */
export interface Thicket extends Common {
  kind: 'thicket';
  form: keyof typeof FORMS;
  count: number;
  /** `null` lasts as long as the cue. */
  life: number | null;
  /** The outermost is born this much later than the innermost. */
  staggerSeconds: number;
  radius: Pair;
  height: Pair;
  /** Each against its height: its radius, how far it leans outwards, and how far its tip hooks outwards. */
  girth: number;
  lean: number;
  hook: number;
  glow: number;
}

export type Layer = Spray | Shell | Mark | Thicket;
export type Effect = readonly Layer[];

/** Where, when and how an effect is shown. */
export interface Cue {
  position: Vec3;
  /** The far end of beams. */
  end: Vec3;
  /** A held spray is left behind by a cue that moves. */
  velocity: Vec3;
  groundHeight: number;
  yaw: number;
  scale: number;
  /** A further scale across the ground, which leaves heights and sprites as they are. */
  spread: number;
  ink: Ink;
  /** The share of each spray to draw. */
  density: number;
  seed: number;
  startSeconds: number;
  /** When a held effect ends. */
  endSeconds: number;
}

const NONE: Pair = [0, 0];
/** Longer than any game, yet a finite number for the shaders. */
export const FOREVER_SECONDS = 1e9;

/** Seeds reach the shaders below this, where their hashes are still exact. */
export const SEED_RANGE = 500;

// Each kind of layer starts from one literal and is assigned to, never spread: layers of one kind then share
// one layout in the engine, and reading their numbers in a frame makes no garbage.

export function spray(shape: Spray['shape'], options: Partial<Spray> & Pick<Spray, 'size' | 'life'>): Spray {
  // biome-ignore format: grouped as in the interface
  const plain: Spray = {
    kind: 'spray', shape, ink: null, grounded: false, afterSeconds: 0,
    facing: 'free', count: 1, life: null, staggerSeconds: 0, size: NONE, aspect: 1, spin: 0,
    variety: (options.count ?? 1) > 1 ? 0.5 : 0,
    radius: NONE, height: NONE, ahead: NONE, outward: NONE, upward: NONE, forward: NONE,
    drag: 0, gravity: 0, orbit: 0, front: 0,
  };
  return Object.assign(plain, options);
}

export function shell(pattern: Shell['pattern'], options: Partial<Shell> & Pick<Shell, 'curve' | 'life'>): Shell {
  // biome-ignore format: grouped as in the interface
  const plain: Shell = {
    kind: 'shell', pattern, ink: null, grounded: false, afterSeconds: 0,
    curve: options.curve, life: null, widen: [1, 1], heighten: [1, 1],
    height: 0, ahead: 0, arcDegrees: 360, yawDegrees: 0, tiltDegrees: 0, spin: 0,
    repeats: 3, twist: 0, fullness: 1, opacity: 1, pieces: 1,
  };
  return Object.assign(plain, options);
}

export function mark(figure: Mark['figure'], options: Partial<Mark> & Pick<Mark, 'radius' | 'life'>): Mark {
  const plain: Mark = { kind: 'mark', figure, ink: null, grounded: true, afterSeconds: 0, radius: 0, life: null };
  return Object.assign(plain, options);
}

export function thicket(form: Thicket['form'], options: Partial<Thicket> & Pick<Thicket, 'height' | 'life'>): Thicket {
  // biome-ignore format: grouped as in the interface
  const plain: Thicket = {
    kind: 'thicket', form, ink: null, grounded: true, afterSeconds: 0,
    count: 1, life: null, staggerSeconds: 0, radius: NONE, height: NONE, girth: 0.2, lean: 0, hook: 0, glow: 0,
  };
  return Object.assign(plain, options);
}

/** Gives an ink to the layers that name none. */
export function inked(ink: Ink, effect: Effect): Effect {
  for (const layer of effect) layer.ink ??= ink;
  return effect;
}

export function createCue(): Cue {
  // biome-ignore format: grouped as in the interface
  return {
    position: vec3(), end: vec3(), velocity: vec3(), groundHeight: 0, yaw: 0,
    scale: 1, spread: 1, ink: 'physical', density: 1, seed: 0, startSeconds: 0, endSeconds: 0,
  };
}
