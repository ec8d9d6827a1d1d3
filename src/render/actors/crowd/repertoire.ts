import { ContentError } from '../../../content/problems.ts';
import type { Species } from '../../../content/species.ts';
import { monsterClips } from '../clip-names.ts';
import { expressionCell, type Model } from '../model.ts';
import type { Reel, Reels } from './reels.ts';

/** Each face, and the one that stands in where a model lacks it. */
const STAND_INS = {
  calm: 'calm',
  angry: 'calm',
  fierce: 'angry',
  hurt: 'angry',
  dazed: 'hurt',
  dead: 'dazed',
} as const;
export type Face = keyof typeof STAND_INS;

/** A clip that gives no stride is taken to match the speed of its species, but never with a shorter one than this. */
const MIN_STRIDE_METRES = 0.1;
/** While its shield is down, a monster plays the clip with this ending where its model has one. */
const UNSHIELDED_ENDING = 'Open';

export interface Gaits {
  walk: Reel;
  run: Reel;
  /** Walking in a fight. */
  advance: Reel;
  sidestep: Reel | null;
  backstep: Reel | null;
}

/** The reels that stand for the names of the shared animation graph. */
export interface Manner {
  byClip: Reels['byClip'];
  idle: Reel;
  /** Standing in a fight. */
  ready: Reel;
  hit: Reel;
  /** `null` for a species that never moves. */
  gaits: Gaits | null;
}

/** What a species needs of its model, looked up once. */
export interface Repertoire {
  usual: Manner;
  unshielded: Manner;
  /** Atlas cells. */
  faces: Record<Face, number>;
}

/** The clips without which a species cannot be drawn, as its model names them. */
function requiredClips(species: Species): string[] {
  const { temper, attacks, clips } = species;
  const moves = temper === 'inert' ? [] : attacks.flatMap((attack) => attack.moves.map((move) => move.clip));
  const shared = [...monsterClips(species), ...moves, ...Object.keys(clips)];
  return [...new Set(shared.map((clip) => (Object.hasOwn(clips, clip) ? clips[clip] : clip)))];
}

/** Throws an error that names each clip that `usedBy` needs and the model lacks. */
export function requireClips(model: Model, clips: readonly string[], usedBy: string): void {
  const known = [...model.clips.keys()].join(', ') || 'none';
  const problems = clips
    .filter((clip) => !model.clips.has(clip))
    .map((clip) => `${usedBy} needs the clip "${clip}", which the model "${model.name}" lacks. It has: ${known}.`);
  if (problems.length > 0) throw new ContentError(problems);
}

export function createRepertoire(name: string, species: Species, model: Model, { byClip }: Reels): Repertoire {
  requireClips(model, requiredClips(species), `The species "${name}"`);
  const cellOf = (face: Face): number =>
    face === 'calm' || model.atlas.expressions.includes(face) ? expressionCell(model, face) : cellOf(STAND_INS[face]);
  const faces = Object.keys(STAND_INS).map((face) => [face, cellOf(face as Face)]);
  return {
    usual: createManner(species, renamed(byClip, species.clips, '')),
    unshielded: createManner(species, renamed(byClip, species.clips, UNSHIELDED_ENDING)),
    faces: Object.fromEntries(faces),
  };
}

function renamed(reels: Reels['byClip'], overrides: Species['clips'], ending: string): Reels['byClip'] {
  const names = [...[...reels.keys()].map((clip) => [clip, clip]), ...Object.entries(overrides)];
  return new Map(names.map(([shared, own]) => [shared, (reels.get(own + ending) ?? reels.get(own)) as Reel]));
}

function createManner({ temper, speeds, scale }: Species, byClip: Reels['byClip']): Manner {
  const reel = (clip: string): Reel => byClip.get(clip) as Reel;
  const gait = (clip: string, metresPerSecond: number): Reel => {
    const { strideMetres, seconds } = reel(clip);
    const guess = Math.max((metresPerSecond * seconds) / scale, MIN_STRIDE_METRES);
    return { ...reel(clip), strideMetres: strideMetres || guess };
  };
  const optional = (clip: string): Reel | null => (byClip.has(clip) ? gait(clip, speeds.patrol) : null);
  const gaits = (): Gaits => ({
    walk: gait('walk', speeds.patrol),
    run: gait('run', speeds.chase),
    advance: optional('advance') ?? gait('walk', speeds.patrol),
    sidestep: optional('sidestep'),
    backstep: optional('backstep'),
  });
  return {
    byClip,
    idle: reel('idle'),
    ready: byClip.get('ready') ?? reel('idle'),
    hit: reel('hit'),
    gaits: temper === 'inert' ? null : gaits(),
  };
}
