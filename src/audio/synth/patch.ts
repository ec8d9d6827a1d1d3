import type { Layer, Recipe } from '../../content/sounds.ts';
import { fromDecibels } from './units.ts';

const SHORTEST_ATTACK_SECONDS = 0.002;
/** The rest of a decay is over 25 dB down, so a glide is done by then. */
const HEARD_SHARE = 0.62;
const FLAT_Q = Math.SQRT1_2;

/** A layer with every field filled in, so that the audio thread meets one shape of object. */
export type Plan = ReturnType<typeof planOf>;

function planOf({ filter, ...layer }: Layer) {
  const heardSeconds = (layer.attack ?? 0) + (Number(layer.hold) || 0) + layer.decay * HEARD_SHARE;
  return {
    wave: layer.wave,
    hz: Float64Array.from([layer.hz ?? 1].flat()),
    glide: layer.glide ?? heardSeconds,
    gain: layer.gain ?? 1,
    at: layer.at ?? 0,
    attack: Math.max(layer.attack ?? 0, SHORTEST_ATTACK_SECONDS),
    sustains: layer.hold === 'note',
    hold: layer.hold === 'note' ? 0 : (layer.hold ?? 0),
    decay: layer.decay,
    pass: filter?.pass ?? 'all',
    filterHz: Float64Array.from([filter?.hz ?? 1].flat()),
    filterGlide: filter?.glide ?? heardSeconds,
    q: filter?.q ?? FLAT_Q,
    bendRatio: layer.bend?.ratio ?? 0,
    bendDepth: layer.bend?.depth ?? 0,
    chorus: 2 ** ((layer.chorusCents ?? 0) / 1200),
    vibratoHz: layer.vibrato?.hz ?? 0,
    vibratoOctaves: (layer.vibrato?.semitones ?? 0) / 12,
    tremoloHz: layer.tremolo?.hz ?? 0,
    tremoloDepth: layer.tremolo?.depth ?? 0,
    wanderHz: layer.wander?.hz ?? 0,
    wanderDepth: layer.wander?.depth ?? 0,
    wanderOctaves: layer.wander?.octaves ?? 0,
    grainHz: layer.grains?.hz ?? 0,
    grainSteps: layer.grains?.steps ?? 1,
    grainRise: layer.grains?.rise ?? 0,
    drive: layer.drive ?? 0,
  };
}

/** A recipe, ready to play. */
export interface Patch {
  gain: number;
  wet: number;
  plans: Plan[];
}

export function patchOf({ db, wet, layers }: Recipe): Patch {
  return { gain: fromDecibels(db), wet, plans: layers.map(planOf) };
}
