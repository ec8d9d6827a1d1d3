import { type Camera, DynamicDrawUsage, type Material, type Uniform, UniformsGroup } from 'three';
import { PALETTE_COLOURS } from '../content/daylight.ts';
import { memoised } from '../core/memo.ts';
import type { Lighting } from './lighting.ts';

// The numbers of the shared light reach every shader as one uniform block, sent once for each pass.
// As plain uniforms three would send them again for every material, and box most of them on the way.

const NAME = 'Light';
const ROW_FLOATS = 4;
/** Where a matrix keeps its translation. */
const TRANSLATION = 12;
const PALETTE_ROWS = PALETTE_COLOURS.length + 1;
const MATRIX_PAIRS = ['uNearShadowMatrices', 'uFarShadowMatrices'] as const;
const MATRIX_PAIR_ROWS = 8;
const QUADRUPLES = ['uWind', 'uAir'] as const;
const TRIPLES = ['uSunDirection', 'uSun', 'uMoon', 'uFocus', 'uWeather', 'uShadowFade', 'uShadowPixelMetres'] as const;
const SINGLES = ['uCalm', 'uSeconds', 'uCurtain', 'uNight'] as const;
/** The last two are the camera's place and `uLightning`. */
const ROWS =
  PALETTE_ROWS +
  MATRIX_PAIRS.length * MATRIX_PAIR_ROWS +
  QUADRUPLES.length +
  TRIPLES.length +
  SINGLES.length / ROW_FLOATS +
  2;

/** Declares the block, in the order that `pack` fills it. Drivers disagree about what may follow a `vec3`, so there is none. */
export const LIGHT_BLOCK_CHUNK = [
  `layout(std140) uniform ${NAME} {`,
  `vec4 uPalette[${PALETTE_ROWS}];`,
  ...MATRIX_PAIRS.map((name) => `mat4 ${name}[2];`),
  ...QUADRUPLES.map((name) => `vec4 ${name};`),
  ...TRIPLES.map((name) => `vec4 ${name}Row;`),
  ...SINGLES.map((name) => `float ${name};`),
  'vec4 uEye;',
  'vec2 uLightning;',
  '};',
  '#define cameraPosition uEye.xyz',
  ...TRIPLES.map((name) => `#define ${name} ${name}Row.xyz`),
  ...PALETTE_COLOURS.map((name, row) => `#define u${name[0].toUpperCase()}${name.slice(1)}Colour uPalette[${row}].rgb`),
  `#define PALETTE_COLOURS ${PALETTE_COLOURS.length}`,
].join('\n');

const MEMBERS: readonly string[] = ['uPalette', ...MATRIX_PAIRS, ...QUADRUPLES, ...TRIPLES, ...SINGLES, 'uLightning'];

export const isInBlock = (name: string): boolean => MEMBERS.includes(name);

/** What a material needs to take part in a light's block. */
interface Membership {
  uniformsGroups: UniformsGroup[];
  onBeforeRender: Material['onBeforeRender'];
}

/** A light has one block, which reads the light afresh whenever three sends it. */
export const membershipOf = memoised(createBlock);

function createBlock(lighting: Lighting): Membership {
  const floats = new Float32Array(ROWS * ROW_FLOATS);
  let eye: Camera | undefined;
  const whole = {
    get value() {
      return pack(lighting, eye, floats);
    },
  };
  const block = new UniformsGroup().setName(NAME).setUsage(DynamicDrawUsage);
  return {
    uniformsGroups: [block.add(whole as Uniform)],
    onBeforeRender(_renderer, _scene, camera) {
      eye = camera;
    },
  };
}

function pack(lighting: Lighting, eye: Camera | undefined, floats: Float32Array): Float32Array {
  const palette = lighting.uPalette.value;
  for (let i = 0; i < palette.length; i++) floats[Math.floor(i / 3) * ROW_FLOATS + (i % 3)] = palette[i];
  let at = PALETTE_ROWS * ROW_FLOATS;
  for (let i = 0; i < MATRIX_PAIRS.length; i++, at += MATRIX_PAIR_ROWS * ROW_FLOATS)
    floats.set(lighting[MATRIX_PAIRS[i]].value, at);
  for (let i = 0; i < QUADRUPLES.length; i++, at += ROW_FLOATS) lighting[QUADRUPLES[i]].value.toArray(floats, at);
  for (let i = 0; i < TRIPLES.length; i++, at += ROW_FLOATS) lighting[TRIPLES[i]].value.toArray(floats, at);
  for (let i = 0; i < SINGLES.length; i++, at++) floats[at] = lighting[SINGLES[i]].value;
  for (let axis = 0; eye && axis < 3; axis++) floats[at + axis] = eye.matrixWorld.elements[TRANSLATION + axis];
  lighting.uLightning.value.toArray(floats, at + ROW_FLOATS);
  return floats;
}
