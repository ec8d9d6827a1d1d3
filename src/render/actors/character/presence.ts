import { Vector3 } from 'three';
import { approach, smoothstep } from '../../../core/maths.ts';
import { lerpVec } from '../../../core/vector.ts';
import { type Character, heroOf } from '../../../sim/state.ts';
import { QUALITY_SETTINGS } from '../../quality.ts';
import { Sight } from '../../sight.ts';
import type { Frame, ViewContext } from '../../view.ts';

const CHEST_SHARE = 0.72;
/** From the camera to the chest. */
const NEAR_FADE_METRES = { played: { gone: 0.65, solid: 1.45 }, other: { gone: 1.3, solid: 2.4 } };
/** From the played fighter. */
const FAR_FADE_METRES = { solid: 100, gone: 115 };
/** Round the chest: spheres that hold a figure with its weapon or its glider, and with its shadow. */
const REACH_METRES = { figure: 1.6, glider: 2.6, shadow: 3.2 };
/** The share of the shadow map's width within which figures cast. */
const SHADOW_RANGE_SHARE = 0.75;
/** A figure takes the next level of detail when it is shorter than each of these. */
const DETAIL_PIXELS = [120, 48, 18];
/** From this level on, an outline would be thinner than a pixel. */
const UNLINED_DETAIL = 2;
/** One hides the played fighter from this near the line of sight, unless it is beside her. A glider is wider. */
const HIDING_METRES = { offLine: 0.65, looming: 1.6, gliding: 2.4, beside: 0.4 };
/** A companion within this share of the way from the camera to her fills much of the picture. */
const LOOMING_SHARE = 0.7;
/** What is left of one who hides the played fighter, and how fast it thins and fills again, a second. */
const VEIL = { opacity: 0.25, thinning: 9, filling: 4 };

/** How much shows of someone, some seconds on. */
export function veilAfter(veil: number, hidesPlayed: boolean, seconds: number): number {
  return hidesPlayed
    ? approach(veil, VEIL.opacity, seconds * VEIL.thinning)
    : approach(veil, 1, seconds * VEIL.filling);
}

/** How one character stands to the camera: whether it shows, how finely, and how faded. */
export class Presence {
  detail = 0;
  outlined = true;
  /** At her finest, the played fighter's shadow is her own mesh's. All others are drawn together, and coarser. */
  shadow: 'own' | 'shared' | 'none' = 'own';
  /** By distance alone. */
  opacity = 1;
  hidesPlayed = false;
  private readonly sight = new Sight();
  private readonly focus = new Vector3();
  private readonly toFocus = new Vector3();
  private readonly chest = new Vector3();
  private alpha = 0;
  private pixelsAtOneMetre = 0;

  constructor(private readonly context: Pick<ViewContext, 'game' | 'camera' | 'picture' | 'quality' | 'centre'>) {}

  begin({ alpha }: Frame): void {
    const { game, camera, picture } = this.context;
    this.alpha = alpha;
    this.sight.lookThrough(camera);
    const hero = heroOf(game.state);
    this.findChest(hero, hero.rules.heightMetres, this.focus);
    this.toFocus.subVectors(this.focus, this.sight.eye);
    this.pixelsAtOneMetre = this.sight.heightsAtOneMetre * picture.height;
  }

  /** Sets the fields for a character, and says whether it or its shadow can be seen. */
  judge(character: Character, heightMetres = character.rules.heightMetres): boolean {
    const { chest, sight, context } = this;
    const played = character.id === context.game.state.heroId;
    const fromFocus = this.findChest(character, heightMetres, chest).distanceTo(context.centre ?? this.focus);
    if (fromFocus >= FAR_FADE_METRES.gone) return false;
    const { movingShadow, finestFighter } = QUALITY_SETTINGS[context.quality];
    const casts = fromFocus < movingShadow.metres * SHADOW_RANGE_SHARE;
    const onScreen =
      played ||
      sight.sees(chest.x, chest.y, chest.z, character.state === 'glide' ? REACH_METRES.glider : REACH_METRES.figure);
    if (!onScreen && !(casts && sight.sees(chest.x, chest.y, chest.z, REACH_METRES.shadow))) return false;

    const metres = chest.sub(sight.eye).length();
    const pixels = onScreen
      ? (character.rules.heightMetres * this.pixelsAtOneMetre) / metres
      : DETAIL_PIXELS[UNLINED_DETAIL];
    const near = played ? NEAR_FADE_METRES.played : NEAR_FADE_METRES.other;
    this.detail = finestFighter;
    while (!played && pixels < DETAIL_PIXELS[this.detail]) this.detail++;
    this.outlined = this.detail < UNLINED_DETAIL;
    this.opacity =
      smoothstep(near.gone, near.solid, metres) * smoothstep(FAR_FADE_METRES.gone, FAR_FADE_METRES.solid, fromFocus);
    this.hidesPlayed = !played && this.isInTheWay(chest, character);
    this.shadow = played && finestFighter === 0 ? 'own' : casts ? 'shared' : 'none';
    return true;
  }

  private findChest({ previousPosition, position }: Character, heightMetres: number, out: Vector3): Vector3 {
    lerpVec(out, previousPosition, position, this.alpha).y += heightMetres * CHEST_SHARE;
    return out;
  }

  /** `fromEye` is the way to the chest. */
  private isInTheWay(fromEye: Vector3, { state, membership }: Character): boolean {
    const focusMetres = this.toFocus.length();
    const along = fromEye.dot(this.toFocus) / focusMetres;
    if (along > focusMetres - HIDING_METRES.beside) return false;
    const looms = membership !== 'resident' && along < focusMetres * LOOMING_SHARE;
    const metres = state === 'glide' ? HIDING_METRES.gliding : looms ? HIDING_METRES.looming : HIDING_METRES.offLine;
    return fromEye.lengthSq() - along * along < metres * metres;
  }
}
