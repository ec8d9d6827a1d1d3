import { BASE, type Bone, bone, type Clip, HIDDEN, looped, wave } from './index.ts';

/** For one model that holds several things, each on a bone of its name: the clip of that name floats it and hides the rest. */
export function floatingVariants(
  names: readonly string[],
  heightMetres: number,
  swayDegrees: number,
): { bones: Bone[]; clips: Record<string, Clip> } {
  const show = (shown: string): Clip =>
    looped(3, (pose, phase) => {
      for (const name of names) if (name !== shown) pose.scale(name, HIDDEN);
      pose.move(shown, [0, 0.07 * wave(phase, 2), 0]).turn(shown, [0, swayDegrees * wave(phase), 0]);
    });
  return {
    bones: [BASE, ...names.map((name) => bone(name, 'base', [0, heightMetres, 0], [0, heightMetres + 0.3, 0]))],
    clips: Object.fromEntries(names.map((name) => [name, { ...show(name), frames: 32 }])),
  };
}
