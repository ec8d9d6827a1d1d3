import { Color, Vector4 } from 'three';
import { ContentError } from '../../../content/problems.ts';
import type { Species } from '../../../content/species.ts';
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

/** What a species needs of its model, looked up once. */
export interface Repertoire {
  byClip: Reels['byClip'];
  idle: Reel;
  /** Standing in a fight. */
  ready: Reel;
  hit: Reel;
  /** `null` for a species that never moves. */
  gaits: { walk: Reel; run: Reel; sidestep: Reel | null } | null;
  /** Atlas cells. */
  faces: Record<Face, number>;
  tint: Vector4;
}

/** The clips without which a species cannot be drawn. */
function requiredClips({ temper, attacks }: Species): string[] {
  const moves = attacks.flatMap((attack) => attack.moves.map((move) => move.clip));
  return ['idle', 'hit', ...(temper === 'inert' ? [] : ['walk', 'run', 'stunned', 'dead', ...new Set(moves)])];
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
  const reel = (clip: string): Reel => byClip.get(clip) as Reel;
  const gait = (clip: string, metresPerSecond: number): Reel => {
    const { strideMetres, seconds } = reel(clip);
    const guess = Math.max((metresPerSecond * seconds) / species.scale, MIN_STRIDE_METRES);
    return { ...reel(clip), strideMetres: strideMetres || guess };
  };
  const cellOf = (face: Face): number =>
    face === 'calm' || model.atlas.expressions.includes(face) ? expressionCell(model, face) : cellOf(STAND_INS[face]);
  const { patrol, chase } = species.speeds;
  return {
    byClip,
    idle: reel('idle'),
    ready: byClip.get('ready') ?? reel('idle'),
    hit: reel('hit'),
    gaits:
      species.temper === 'inert'
        ? null
        : {
            walk: gait('walk', patrol),
            run: gait('run', chase),
            sidestep: byClip.has('sidestep') ? gait('sidestep', patrol) : null,
          },
    faces: Object.fromEntries(
      Object.keys(STAND_INS).map((face) => [face, cellOf(face as Face)]),
    ) as Repertoire['faces'],
    tint: species.tint ? new Vector4(...new Color(species.tint), 1) : new Vector4(0, 0, 0, 0),
  };
}
