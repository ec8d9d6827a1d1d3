import {
  DepthTexture,
  HalfFloatType,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  NoColorSpace,
  type PerspectiveCamera,
  PlaneGeometry,
  ShaderMaterial,
  SRGBColorSpace,
  UnsignedByteType,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Mood } from './mood.ts';
import fragmentShader from './shaders/post.frag.glsl?raw';
import vertexShader from './shaders/post.vert.glsl?raw';

const SAMPLES = 4;

/** Whether the device can draw to the half-float target that bloom needs. */
export function supportsPost({ extensions }: WebGLRenderer): boolean {
  return extensions.has('EXT_color_buffer_float') || extensions.has('EXT_color_buffer_half_float');
}

/** The one full-screen pass: it resolves anti-aliasing, then adds bloom, a vignette and the soft background. */
export class PostPass {
  readonly target: WebGLRenderTarget;
  private readonly screen: Mesh<PlaneGeometry, ShaderMaterial>;

  /** `bare` only resolves anti-aliasing, for a canvas that has none of its own. */
  constructor(private readonly style: 'bare' | 'plain' | 'soft') {
    const blooms = style !== 'bare';
    this.target = new WebGLRenderTarget(1, 1, {
      type: blooms ? HalfFloatType : UnsignedByteType,
      colorSpace: blooms ? NoColorSpace : SRGBColorSpace,
      samples: SAMPLES,
      generateMipmaps: blooms,
      minFilter: blooms ? LinearMipmapLinearFilter : LinearFilter,
      depthTexture: style === 'soft' ? new DepthTexture(1, 1) : null,
      resolveDepthBuffer: style === 'soft',
    });
    const uniforms = {
      uPicture: { value: this.target.texture },
      uDepth: { value: this.target.depthTexture },
      uClipMetres: { value: new Vector2() },
      uBare: { value: !blooms },
      uVignette: { value: 0 },
      uSoftness: { value: 0 },
    };
    const material = new ShaderMaterial({ uniforms, vertexShader, fragmentShader, depthTest: false });
    this.screen = new Mesh(new PlaneGeometry(2, 2), material);
    this.screen.frustumCulled = false;
  }

  /** Draws `target` to the canvas. */
  present(renderer: WebGLRenderer, camera: PerspectiveCamera, mood: Mood): void {
    const { uniforms } = this.screen.material;
    uniforms.uClipMetres.value.set(camera.near, camera.far);
    uniforms.uVignette.value = mood.vignette;
    uniforms.uSoftness.value = this.style === 'soft' ? mood.battle : 0;
    renderer.setRenderTarget(null);
    renderer.render(this.screen, camera);
  }

  dispose(): void {
    this.target.dispose();
    this.screen.geometry.dispose();
    this.screen.material.dispose();
  }
}
