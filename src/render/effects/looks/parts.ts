import { type Shell, type Spray, shell, spray } from '../paint/recipe.ts';

// Layers that many effects share. Each takes what differs.

type SprayOptions = Partial<Spray>;
type ShellOptions = Partial<Shell>;

/** The spiked flash at the heart of a hit. */
export function flash(radius: number, options: SprayOptions = {}): Spray {
  return spray('star', { size: [radius * 0.7, radius], life: [0.22, 0.22], front: 1.9, ...options });
}

/** A ring that spreads on the screen. */
export function halo(radius: number, options: SprayOptions = {}): Spray {
  return spray('ring', { size: [radius * 0.3, radius], life: [0.28, 0.28], front: 0.6 + radius, ...options });
}

export function speedLines(radius: number, options: SprayOptions = {}): Spray {
  return spray('rays', { size: [radius * 0.7, radius], life: [0.24, 0.24], front: 0.5 + radius * 0.6, ...options });
}

/** Flung every way, at up to `speed` metres a second. */
function flung(speed: number): SprayOptions {
  return { outward: [speed * 0.45, speed], upward: [-speed * 0.3, speed], radius: [0.1, 0.25], front: 0.5 };
}

export function sparks(count: number, speed: number, options: SprayOptions = {}): Spray {
  const look = { size: [0.055, 0.035], aspect: 6.5, life: [0.22, 0.42], facing: 'motion' } as const;
  return spray('streak', { ...look, ...flung(speed), count, drag: 5, gravity: 4, ...options });
}

export function glints(count: number, speed: number, options: SprayOptions = {}): Spray {
  const look = { size: [0.12, 0.22], aspect: 1.25, life: [0.35, 0.7], facing: 'upright' } as const;
  return spray('glint', { ...look, ...flung(speed), count, drag: 4, gravity: -0.6, ...options });
}

export function drops(count: number, speed: number, options: SprayOptions = {}): Spray {
  const look = { ink: 'water', size: [0.12, 0.1], aspect: 1.7, life: [0.4, 0.7], facing: 'motion' } as const;
  return spray('drop', {
    ...look,
    ...flung(speed),
    upward: [speed * 0.4, speed],
    count,
    drag: 1,
    gravity: 13,
    ...options,
  });
}

export function flames(count: number, size: number, options: SprayOptions = {}): Spray {
  const look = { ink: 'fire', size: [size * 0.6, size], aspect: 1.55, life: [0.3, 0.5], facing: 'upright' } as const;
  return spray('flame', { ...look, count, upward: [0.6, 1.6], gravity: -2, front: 0.2, ...options });
}

export function leaves(count: number, speed: number, options: SprayOptions = {}): Spray {
  const look = { ink: 'grass', size: [0.12, 0.15], aspect: 1.6, life: [0.55, 0.95], spin: 5 } as const;
  return spray('leaf', { ...look, ...flung(speed), count, drag: 4, gravity: 1.6, ...options });
}

/** Short bolts that point away from the centre. */
export function crackle(count: number, length: number, options: SprayOptions = {}): Spray {
  const look = { ink: 'lightning', size: [length / 6, length / 5], aspect: 2.8, life: [0.16, 0.3] } as const;
  const flight = { ...flung(length * 14), upward: [-length * 6, length * 12], drag: 18, facing: 'motion' } as const;
  return spray('bolt', { ...look, ...flight, count, variety: 0.35, front: 0.6, ...options });
}

export function gusts(count: number, speed: number, options: SprayOptions = {}): Spray {
  const look = { ink: 'wind', size: [0.28, 0.52], life: [0.35, 0.6], spin: 4 } as const;
  return spray('gust', { ...look, ...flung(speed), count, drag: 4, ...options });
}

export function puffs(count: number, size: number, options: SprayOptions = {}): Spray {
  const look = { ink: 'cloud', size: [size * 0.45, size], life: [0.45, 0.75], facing: 'upright' } as const;
  return spray('puff', { ...look, count, drag: 5, gravity: -1, front: 0.15, ...options });
}

/** Rolls out along the ground. */
export function dust(count: number, size: number, speed: number, options: SprayOptions = {}): Spray {
  const flight = { radius: [0.2, 0.3], height: [0.15, 0.25], outward: [speed * 0.7, speed], upward: [0, 0.8] } as const;
  return puffs(count, size, { ink: 'dust', grounded: true, life: [0.35, 0.6], ...flight, ...options });
}

/** Strokes racing out just above the grass. */
export function shockRing(radius: number, options: ShellOptions = {}): Shell {
  const curve: Shell['curve'] = [
    [radius * 0.62, 0.3],
    [radius * 0.85, 0.35],
    [radius, 0.55 + radius * 0.08],
  ];
  return shell('streaks', {
    curve,
    grounded: true,
    life: 0.42,
    widen: [0.2, 1],
    repeats: 3,
    fullness: 0.8,
    ...options,
  });
}

/** A ring of points thrown up from the ground. */
export function crown(radius: number, height: number, options: ShellOptions = {}): Shell {
  const curve: Shell['curve'] = [
    [radius * 0.7, 0],
    [radius * 0.75, height * 0.55],
    [radius, height],
  ];
  return shell('tongues', {
    curve,
    grounded: true,
    life: 0.45,
    widen: [0.3, 1],
    heighten: [0.4, 1],
    repeats: 14,
    ...options,
  });
}

/** Strokes spiralling up a funnel. */
export function funnel(foot: number, top: number, height: number, options: ShellOptions = {}): Shell {
  const curve: Shell['curve'] = [
    [foot, 0],
    [foot + (top - foot) * 0.15, height * 0.6],
    [top, height],
  ];
  const look = { repeats: 6, twist: 2, fullness: 0.55, spin: 11 };
  return shell('streaks', {
    curve,
    grounded: true,
    life: 0.55,
    widen: [0.4, 1],
    heighten: [0.5, 1],
    ...look,
    ...options,
  });
}

/** A flat crescent round the centre. */
export function sweep(radius: number, width: number, options: ShellOptions = {}): Shell {
  const curve: Shell['curve'] = [
    [radius - width, -width * 0.7],
    [radius - width / 2, -width * 0.5],
    [radius, 0],
  ];
  return shell('crescent', { curve, life: 0.35, arcDegrees: 220, widen: [0.7, 1], ...options });
}

/** A large shape that stands behind the body it is on. */
export function emblem(shape: Spray['shape'], size: Spray['size'], seconds: number, options: SprayOptions = {}): Spray {
  return spray(shape, { size, life: [seconds, seconds], facing: 'upright', front: -0.35, ...options });
}

/** The ink's own shape, flung every way. */
export function motifs(count: number, speed: number, options: SprayOptions = {}): Spray {
  const flight = { ...flung(speed), upward: [speed * 0.3, speed], drag: 2.5, gravity: 6, front: 0 } as const;
  return spray('motif', { size: [0.15, 0.17], life: [0.4, 0.7], count, variety: 0.4, ...flight, ...options });
}

/** Rise slowly from an area of ground. */
export function drifting(shape: Spray['shape'], count: number, radius: number, options: SprayOptions = {}): Spray {
  const flight = { grounded: true, radius: [radius * 0.25, radius], height: [0.3, 0.7], upward: [0.7, 1.6] } as const;
  return spray(shape, { size: [0.12, 0.17], life: [0.8, 1.3], facing: 'upright', count, ...flight, ...options });
}

export function rubble(count: number, size: number, speed: number, options: SprayOptions = {}): Spray {
  const flight = { outward: [speed * 0.25, speed * 0.7], upward: [speed * 0.5, speed], gravity: 20 } as const;
  return spray('rock', { ink: 'stone', size: [size, size], life: [0.55, 0.85], spin: 6, count, ...flight, ...options });
}

export function shards(count: number, speed: number, options: SprayOptions = {}): Spray {
  const look = { size: [0.12, 0.14], aspect: 1.7, life: [0.4, 0.6], spin: 9, front: 0.4 } as const;
  const flight = { outward: [speed * 0.55, speed], upward: [speed * 0.2, speed], drag: 2.5, gravity: 10 } as const;
  return spray('shard', { ...look, ...flight, count, ...options });
}

/** A shaft of light standing on the ground. */
export function pillar(width: number, height: number, seconds: number, options: SprayOptions = {}): Spray {
  const place = { grounded: true, facing: 'column', aspect: height / width / 2 } as const;
  return emblem('pillar', [width, width], seconds, { ...place, ...options });
}

/** A bolt from the sky to the ground. */
export function thunderbolt(width: number, height: number, options: SprayOptions = {}): Spray {
  return pillar(width, height, 0.28, { shape: 'bolt', ...options });
}

/** Petals that open from the ground. */
export function lotus(radius: number, height: number, options: ShellOptions = {}): Shell {
  const curve: Shell['curve'] = [
    [radius * 0.15, 0.1],
    [radius * 0.85, height * 0.2],
    [radius, height],
  ];
  const look = { grounded: true, life: 0.6, widen: [0.3, 1], heighten: [1.8, 1], repeats: 8 } as const;
  return shell('petals', { curve, ...look, ...options });
}

/** Shafts of light rising from a circle. */
export function veil(radius: number, height: number, options: ShellOptions = {}): Shell {
  const curve: Shell['curve'] = [
    [radius, 0],
    [radius, height / 2],
    [radius, height],
  ];
  const look = { grounded: true, life: 0.7, heighten: [0.2, 1], repeats: 16, fullness: 0.4 } as const;
  return shell('veil', { curve, ...look, ...options });
}

/** A wave that leans outwards, to break at `reach`. */
export function breaker(reach: number, height: number, options: ShellOptions = {}): Shell {
  const curve: Shell['curve'] = [
    [reach - 1.5, 0],
    [reach - 0.5, height * 0.25],
    [reach - 0.15, height],
  ];
  return shell('wave', { curve, life: null, grounded: true, heighten: [0.3, 1], widen: [0.7, 1], ...options });
}

/** Strokes that spiral in over the ground. */
export function whirlpool(radius: number, options: ShellOptions = {}): Shell {
  const curve: Shell['curve'] = [
    [radius, 0.35],
    [radius * 0.28, 0.25],
    [radius * 0.14, 0.8],
  ];
  const look = { repeats: 5, twist: 3, fullness: 0.12, spin: 4, opacity: 0.7 };
  return shell('streaks', { curve, grounded: true, life: null, widen: [0.5, 1], ...look, ...options });
}
