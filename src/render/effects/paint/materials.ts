import { CustomBlending, DoubleSide, OneFactor, OneMinusSrcAlphaFactor, type ShaderMaterial } from 'three';
import { createLitMaterial, type Lighting } from '../../lighting.ts';
import brushChunk from '../shaders/brush.glsl?raw';
import growthFragment from '../shaders/growth.frag.glsl?raw';
import growthVertex from '../shaders/growth.vert.glsl?raw';
import inkChunk from '../shaders/ink.glsl?raw';
import markFragment from '../shaders/mark.frag.glsl?raw';
import markVertex from '../shaders/mark.vert.glsl?raw';
import markWarnings from '../shaders/mark-warnings.glsl?raw';
import shellFragment from '../shaders/shell.frag.glsl?raw';
import shellVertex from '../shaders/shell.vert.glsl?raw';
import spriteFragment from '../shaders/sprite.frag.glsl?raw';
import spriteVertex from '../shaders/sprite.vert.glsl?raw';
import spriteEmblems from '../shaders/sprite-emblems.glsl?raw';
import spriteShapes from '../shaders/sprite-shapes.glsl?raw';
import { INK_NUMBERS, inkTable } from './inks.ts';
import { FACINGS, FIGURES, FORMS, PATTERNS, SHAPES } from './recipe.ts';

export type Materials = Record<'sprite' | 'shell' | 'mark' | 'growth', ShaderMaterial>;

const PREMULTIPLIED = {
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
} as const;

/** The four programs that draw every effect. */
export function createMaterials(lighting: Lighting): Materials {
  const uniforms = { uInks: { value: inkTable() } };
  const lists = { SHAPE: SHAPES, FACING: FACINGS, PATTERN: PATTERNS, FIGURE: FIGURES, FORM: FORMS };
  const defines: Record<string, number> = { INK_COUNT: Object.keys(INK_NUMBERS).length };
  for (const [prefix, numbers] of Object.entries(lists)) {
    for (const [name, number] of Object.entries(numbers)) defines[`${prefix}_${name.toUpperCase()}`] = number;
  }
  const create = (name: string, vertex: string, fragment: string, blending = {}): ShaderMaterial =>
    createLitMaterial(lighting, {
      ...blending,
      name: `effects ${name}`,
      uniforms,
      defines,
      vertexShader: `${inkChunk}\n${vertex}`,
      fragmentShader: `${inkChunk}\n${brushChunk}\n${fragment}`,
    });
  return {
    sprite: create('sprite', spriteVertex, `${spriteShapes}\n${spriteEmblems}\n${spriteFragment}`, PREMULTIPLIED),
    shell: create('shell', shellVertex, shellFragment, PREMULTIPLIED),
    mark: create('mark', markVertex, `${markWarnings}\n${markFragment}`, PREMULTIPLIED),
    growth: create('growth', growthVertex, growthFragment),
  };
}
