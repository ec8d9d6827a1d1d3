import { DoubleSide, type IUniform, NoBlending, ShaderMaterial, Vector2, Vector4 } from 'three';
import { createLitMaterial, type Lighting } from '../lighting.ts';
import type { Model } from './model.ts';
import { FINISHES, MARKS, OUTLINE_UNIT, PIECE_UNIT, PIECES, UV_SPAN } from './model-format.ts';
import actorChunk from './shaders/actor.glsl?raw';
import characterFragment from './shaders/character.frag.glsl?raw';
import characterVertex from './shaders/character.vert.glsl?raw';
import depthFragment from './shaders/depth.frag.glsl?raw';
import depthVertex from './shaders/depth.vert.glsl?raw';
import ditherChunk from './shaders/dither.glsl?raw';
import outlineChunk from './shaders/outline.glsl?raw';

/** How vertices are posed and placed. */
export interface Skinning {
  /** Defines `Actor readActor()`; see `shaders/actor.glsl`. */
  glsl: string;
  uniforms: Record<string, IUniform>;
}

export interface CharacterMaterials {
  body: ShaderMaterial;
  /** For a second mesh with the same geometry. */
  outline: ShaderMaterial;
  /** For a mesh that draws each instance twice: the second copy is the outline of the first. */
  outlined: ShaderMaterial;
  /** For the body's `customDepthMaterial`. */
  depth: ShaderMaterial;
  dispose(): void;
}

const defines = {
  ...Object.fromEntries(FINISHES.map((finish, index) => [`FINISH_${finish.toUpperCase()}`, index])),
  MARK_TINTED: MARKS.tinted,
  MARK_GLOWING_PAINT: MARKS.glowingPaint,
  PIECE_UNIT,
  PIECE_SHIELD: PIECES.indexOf('shield'),
  OUTLINE_UNIT: OUTLINE_UNIT.toFixed(1),
  UV_SPAN: UV_SPAN.toFixed(1),
};

/** An outline keeps its width on the screen up to this distance, or so many of its model's heights if that is more. */
const FULL_LINE = { metres: 6, heights: 2.8 };

/** The one character shader. All models with the same skinning share its two programs. */
export function createCharacterMaterials(lighting: Lighting, model: Model, skinning: Skinning): CharacterMaterials {
  const { atlas, size } = model;
  const prelude = `${actorChunk}\n${skinning.glsl}\n`;
  const lit = (hulls: Vector2): ShaderMaterial =>
    createLitMaterial(lighting, {
      name: 'character',
      defines,
      side: DoubleSide,
      // Not "opaque" to three, so that a see-through copy of this material needs no program of its own.
      blending: NoBlending,
      alphaToCoverage: true,
      uniforms: {
        uCurtained: { value: false },
        ...skinning.uniforms,
        uAtlas: { value: atlas.texture },
        uAtlasLayout: { value: [atlas.columns, atlas.rows, Number(atlas.use === 'overlay')] },
        uGhost: { value: new Vector4(0, 0, 0, 0) },
        uHulls: { value: hulls },
        uFullLineMetres: { value: Math.max(FULL_LINE.metres, size.y * FULL_LINE.heights) },
      },
      vertexShader: prelude + outlineChunk + characterVertex,
      fragmentShader: ditherChunk + characterFragment,
    });
  const [body, outline, outlined] = [new Vector2(0, 0), new Vector2(1, 1), new Vector2(0, 1)].map(lit);
  const depth = new ShaderMaterial({
    name: 'character depth',
    defines,
    side: DoubleSide,
    uniforms: skinning.uniforms,
    vertexShader: prelude + depthVertex,
    fragmentShader: depthFragment,
  });
  return {
    body,
    outline,
    outlined,
    depth,
    dispose() {
      for (const material of [body, outline, outlined, depth]) material.dispose();
    },
  };
}
