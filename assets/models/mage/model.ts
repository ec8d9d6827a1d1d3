import type { Recipe } from '../kit/index.ts';
import { movements, perform } from '../person/clips/index.ts';
import { hairShine } from '../person/hair.ts';
import { IDLES } from './clips/idles.ts';
import { BEARING, wieldStaff } from './clips/poses.ts';
import { SKILLS } from './clips/skills.ts';
import { SPELLS } from './clips/spells.ts';
import { BODICE, CLOTHES, HEM, VEINS } from './clothes.ts';
import { EXPRESSIONS } from './face.ts';
import { GEAR } from './gear.ts';
import { HEAD } from './head.ts';
import { BONES } from './skeleton.ts';

export default {
  bones: BONES,
  parts: [...HEAD, ...CLOTHES, ...GEAR],
  expressions: EXPRESSIONS,
  pictures: { hairShine: hairShine('#ffe4ee'), bodice: BODICE, veins: VEINS, hem: HEM },
  picturePixels: 320,
  clips: perform(
    { stature: 0.86, headSize: 1.14, wield: wieldStaff },
    { ...movements(BEARING), ...IDLES, ...SPELLS, ...SKILLS },
  ),
} satisfies Recipe;
