import { Color, Vector4 } from 'three';
import { fractional } from '../../../core/unboxed.ts';
import { vec3 } from '../../../core/vector.ts';
import { PIECE_BITS } from '../model-format.ts';
import { Footing } from './footing.ts';
import { REST_ROW } from './reels.ts';

/** The attributes of `crowd-skinning.glsl`, four numbers each, in the order that `Instance` writes them. */
export const INSTANCE_ATTRIBUTES = ['aPlace', 'aRows', 'aMix', 'aSway', 'aTint', 'aGround', 'aTraits'];
export const FLOATS_PER_INSTANCE = INSTANCE_ATTRIBUTES.length * 4;

/** One copy of a model, as it looks in this frame. */
export class Instance {
  readonly position = vec3();
  yaw = 0;
  scale = 1;
  /** A pose, blended with a second, and then with one that is fading out. Each is a row of the bone texture. */
  row = REST_ROW;
  secondRow = REST_ROW;
  secondShare = 0;
  fadingRow = REST_ROW;
  fadingShare = 0;
  /** An atlas cell. */
  expression = 0;
  opacity = 1;
  /** How far its top is pushed, as a share of its height. */
  leanX = 0;
  leanZ = 0;
  /** Taller and thinner; below 0 it squashes. */
  stretch = 0;
  /** Above 0 it whitens, for a hit; below 0 it glows red, for a warning. */
  flash = 0;
  /** A linear colour, and how much of it the tinted parts take. */
  tint = new Vector4(0, 0, 0, 0);
  /** Light round its edges. */
  readonly halo = new Color(0, 0, 0);
  /** A sum of `PIECE_BITS`. */
  pieces = PIECE_BITS.body;
  /** How much of its shield has burnt. */
  burnt = 0;
  footing = new Footing();
  /** 0 stands upright with its feet on the slope; 1 lies along it. */
  tilt = 0;
  /** Its size on the screen, or 0 where only its shadow shows. */
  pixels = 0;
  castsShadow = false;

  constructor() {
    fractional(this);
  }

  write(floats: Float32Array, at: number): void {
    floats[at] = this.position.x;
    floats[at + 1] = this.position.y;
    floats[at + 2] = this.position.z;
    floats[at + 3] = this.yaw;
    floats[at + 4] = this.row;
    floats[at + 5] = this.secondRow;
    floats[at + 6] = this.fadingRow;
    floats[at + 7] = this.scale;
    floats[at + 8] = this.secondShare;
    floats[at + 9] = this.fadingShare;
    floats[at + 10] = this.expression;
    floats[at + 11] = this.opacity;
    floats[at + 12] = this.leanX;
    floats[at + 13] = this.leanZ;
    floats[at + 14] = this.stretch;
    floats[at + 15] = this.flash;
    floats[at + 16] = this.tint.x;
    floats[at + 17] = this.tint.y;
    floats[at + 18] = this.tint.z;
    floats[at + 19] = this.tint.w;
    floats[at + 20] = this.footing.slopeX;
    floats[at + 21] = this.footing.slopeZ;
    floats[at + 22] = this.tilt;
    floats[at + 23] = this.burnt;
    floats[at + 24] = this.halo.r;
    floats[at + 25] = this.halo.g;
    floats[at + 26] = this.halo.b;
    floats[at + 27] = this.pieces;
  }
}
