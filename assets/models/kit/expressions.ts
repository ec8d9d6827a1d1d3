import { bothHalves, clipped, oval, type Picture, path } from './paint.ts';

/** The faces that the game asks of a monster. */
type Mood = 'calm' | 'angry' | 'fierce' | 'hurt' | 'dazed' | 'dead';

/** A recipe's `expressions`, each drawn over the same markings. The first is the default. */
export function moods(faces: Record<Mood, Picture[]>, markings: Picture = ''): Record<string, Picture> {
  return Object.fromEntries(Object.entries(faces).map(([mood, face]) => [mood, markings + face.join('')]));
}

/** How one kind of monster's open mouths are drawn. */
interface MouthStyle {
  throat: string;
  tooth: string;
  tongue: readonly [colour: string, radiusX: number, radiusY: number];
  lips: readonly [colour: string, width: number];
}

/** Draws open mouths from an outline, the height of the tongue, and the teeth of the right half. */
export function mouths(style: MouthStyle): (outline: string, tongueY: number, teeth?: string) => Picture {
  const { throat, tooth, tongue, lips } = style;
  return (outline, tongueY, teeth = '') => {
    const inside = [
      oval(0, tongueY, tongue[1], tongue[2], { fill: tongue[0] }),
      bothHalves(() => path(teeth, { fill: tooth })),
    ];
    const rim = path(outline, { stroke: lips[0], width: lips[1] });
    return path(outline, { fill: throat }) + clipped(outline, ...inside) + rim;
  };
}
