import type { Recipe } from '../kit/index.ts';
import { CLIMBING } from './clips/climbing.ts';
import { EVASIONS } from './clips/evasions.ts';
import { GAITS } from './clips/gaits.ts';
import { REACTIONS } from './clips/reactions.ts';
import { SKILLS } from './clips/skills.ts';
import { STRIKES } from './clips/strikes.ts';
import { SWIMMING } from './clips/swimming.ts';
import { CLOTHES, COAT_TRIM, SCARF_TRIM } from './clothes.ts';
import { EXPRESSIONS } from './face.ts';
import { GEAR, SHIELD_BACK, SHIELD_EMBLEM } from './gear.ts';
import { HAIR_SHINE, HEAD } from './head.ts';
import { LIMBS } from './limbs.ts';
import { BONES } from './skeleton.ts';
import { TORSO, WAISTCOAT } from './torso.ts';

export default {
  bones: BONES,
  parts: [...HEAD, TORSO, ...LIMBS, ...CLOTHES, ...GEAR],
  expressions: EXPRESSIONS,
  pictures: {
    hairShine: HAIR_SHINE,
    waistcoat: WAISTCOAT,
    coatTrim: COAT_TRIM,
    scarfTrim: SCARF_TRIM,
    shieldEmblem: SHIELD_EMBLEM,
    shieldBack: SHIELD_BACK,
  },
  picturePixels: 320,
  clips: { ...GAITS, ...EVASIONS, ...STRIKES, ...SKILLS, ...REACTIONS, ...CLIMBING, ...SWIMMING },
} satisfies Recipe;
