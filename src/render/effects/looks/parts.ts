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
