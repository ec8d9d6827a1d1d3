import { type Camera, GLSL3, HalfFloatType, type Texture, type WebGLRenderer, WebGLRenderTarget } from 'three';
import { ScreenPass } from './screen-pass.ts';
import fragmentShader from './shaders/bloom.frag.glsl?raw';

/** The tightest glow is one of these wide, so more would show nothing. On a phone it is a twelfth of the pixels. */
const ROWS = 200;

/** Gathers the light round each point of a picture that has mipmaps. */
export class Bloom {
  /** Its textures are the glare and the surround of `bloom.frag.glsl`. */
  readonly target = new WebGLRenderTarget(1, 1, { type: HalfFloatType, count: 2, depthBuffer: false });
  private readonly pass: ScreenPass;

  constructor(picture: Texture) {
    const uniforms = { uPicture: { value: picture } };
    this.pass = new ScreenPass(fragmentShader, { name: 'bloom', uniforms, defines: { ROWS }, glslVersion: GLSL3 });
  }

  resize(width: number, height: number): void {
    const scale = Math.min(ROWS / height, 1);
    this.target.setSize(Math.ceil(width * scale), Math.ceil(height * scale));
  }

  gather(renderer: WebGLRenderer, camera: Camera): void {
    renderer.setRenderTarget(this.target);
    renderer.render(this.pass, camera);
  }

  dispose(): void {
    this.target.dispose();
    this.pass.dispose();
  }
}
