import type { Recipe } from '../kit/index.ts';
import { movements, perform, twirl } from '../person/clips/index.ts';
import { hairShine } from '../person/hair.ts';
import { BURSTS } from './clips/bursts.ts';
import { BEARING } from './clips/poses.ts';
import { SKILLS } from './clips/skills.ts';
import { STRIKES } from './clips/strikes.ts';
import { CLOTHES, COAT_TRIM, SCARF_TRIM } from './clothes.ts';
import { EXPRESSIONS } from './face.ts';
import { GEAR, SHIELD_BACK, SHIELD_EMBLEM } from './gear.ts';
import { HEAD } from './head.ts';
import { LIMBS } from './limbs.ts';
import { BONES } from './skeleton.ts';
import { HAMMER, HAMMER_BONE, HAMMERING, wieldHammer } from './smithing.ts';
import { TORSO, WAISTCOAT } from './torso.ts';

export default {
  bones: [...BONES, HAMMER_BONE],
  parts: [...HEAD, TORSO, ...LIMBS, ...CLOTHES, ...GEAR, ...HAMMER],
  expressions: EXPRESSIONS,
  pictures: {
    hairShine: hairShine('#ffe6b0'),
    waistcoat: WAISTCOAT,
    coatTrim: COAT_TRIM,
    scarfTrim: SCARF_TRIM,
    shieldEmblem: SHIELD_EMBLEM,
    shieldBack: SHIELD_BACK,
  },
  picturePixels: 320,
  clips: perform(
    {
      wield(pose, stance) {
        twirl(pose, 'sword', stance.twirl);
        wieldHammer(pose, stance);
      },
    },
    { ...movements(BEARING), ...STRIKES, ...SKILLS, ...BURSTS, hammer: HAMMERING },
  ),
} satisfies Recipe;
