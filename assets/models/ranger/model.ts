import type { Recipe } from '../kit/index.ts';
import { movements, perform } from '../person/clips/index.ts';
import { hairShine } from '../person/hair.ts';
import { wieldBow } from './clips/archery.ts';
import { IDLES } from './clips/idles.ts';
import { BEARING } from './clips/poses.ts';
import { SHOTS } from './clips/shots.ts';
import { CLOTHES, JERKIN, PLUMAGE } from './clothes.ts';
import { EXPRESSIONS } from './face.ts';
import { GEAR } from './gear.ts';
import { HEAD } from './head.ts';
import { BONES } from './skeleton.ts';

export default {
  bones: BONES,
  parts: [...HEAD, ...CLOTHES, ...GEAR],
  expressions: EXPRESSIONS,
  pictures: { hairShine: hairShine('#ffffff'), jerkin: JERKIN, plumage: PLUMAGE },
  picturePixels: 320,
  clips: perform({ stature: 1.07, headSize: 0.96, wield: wieldBow }, { ...movements(BEARING), ...IDLES, ...SHOTS }),
} satisfies Recipe;
