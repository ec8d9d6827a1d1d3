import {
  DepthTexture,
  HalfFloatType,
  LinearFilter,
  LinearMipmapLinearFilter,
  NoColorSpace,
  type PerspectiveCamera,
  SRGBColorSpace,
  UnsignedByteType,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { Bloom } from './bloom.ts';
import type { Mood } from './mood.ts';
import { ScreenPass } from './screen-pass.ts';
import fragmentShader from './shaders/post.frag.glsl?raw';

const SAMPLES = 4;

/** Whether the device can draw to the half-float target that bloom needs. */
export function supportsPost({ extensions }: WebGLRenderer): boolean {
  return extensions.has('EXT_color_buffer_float') || extensions.has('EXT_color_buffer_half_float');
}

/** The one full-screen pass: it resolves anti-aliasing, then adds bloom, a vignette and the soft background. */
export class PostPass {
  readonly target: WebGLRenderTarget;
  private readonly bloom: Bloom | null;
  private readonly screen: ScreenPass;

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
    this.bloom = blooms ? new Bloom(this.target.texture) : null;
    const [glare, surround] = this.bloom?.target.textures ?? [];
    const uniforms = {
      uGlare: { value: glare },
      uSurround: { value: surround },
      uPicture: { value: this.target.texture },
      uDepth: { value: this.target.depthTexture },
      uClipMetres: { value: new Vector2() },
      uBare: { value: !blooms },
      uVignette: { value: 0 },
      uSoftness: { value: 0 },
    };
    this.screen = new ScreenPass(fragmentShader, { name: 'post', uniforms });
  }

  resize(width: number, height: number): void {
    this.target.setSize(width, height);
    this.bloom?.resize(width, height);
  }

  /** Draws `target` to the canvas. */
  present(renderer: WebGLRenderer, camera: PerspectiveCamera, mood: Mood): void {
    const { uniforms } = this.screen.material;
    uniforms.uClipMetres.value.set(camera.near, camera.far);
    uniforms.uVignette.value = mood.vignette;
    uniforms.uSoftness.value = this.style === 'soft' ? mood.battle : 0;
    this.bloom?.gather(renderer, camera);
    renderer.setRenderTarget(null);
    renderer.render(this.screen, camera);
  }

  dispose(): void {
    this.target.dispose();
    this.bloom?.dispose();
    this.screen.dispose();
  }
}
