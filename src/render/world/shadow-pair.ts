import { type IUniform, Matrix4, OrthographicCamera, type Texture, Vector3, type WebGLRenderTarget } from 'three';
import { NO_SHADOW } from '../lighting.ts';
import { createShadowTarget } from '../shadows.ts';

/** From clip space to a texture's. */
const TO_TEXTURE = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);

const scratch = new Matrix4();

/** The beam of light that a map covers. */
export interface Beam {
  centre: Vector3;
  widthMetres: number;
  heightMetres: number;
  /** Each way from the centre. */
  depthMetres: number;
}

/** Two shadow maps of one place at two moments. The picture fades from the older to the newer, so shadows glide. */
export class ShadowPair {
  /** Looks along the beam of the map that is being drawn. */
  readonly sun = new OrthographicCamera();
  /** Where the light was when the latest map was begun. */
  readonly light = new Vector3();
  /** Which of the two maps was begun last. */
  latest = 0;
  private readonly targets = [createShadowTarget(1), createShadowTarget(1)];

  constructor(
    private readonly maps: IUniform<Texture>[],
    private readonly matrices: Float32Array,
  ) {}

  get target(): WebGLRenderTarget {
    return this.targets[this.latest];
  }

  /** Gives up the older map, to draw it anew. */
  begin(light: Vector3, { centre, widthMetres, heightMetres, depthMetres }: Beam, pixels: number): void {
    const { sun } = this;
    this.latest = 1 - this.latest;
    this.light.copy(light);
    this.target.setSize(pixels, pixels);
    sun.right = widthMetres / 2;
    sun.left = -sun.right;
    sun.top = heightMetres / 2;
    sun.bottom = -sun.top;
    sun.near = 0;
    sun.far = 2 * depthMetres;
    sun.position.copy(centre).addScaledVector(light, depthMetres);
    sun.lookAt(centre);
    sun.clearViewOffset();
    sun.updateMatrixWorld();
    scratch.multiplyMatrices(TO_TEXTURE, sun.projectionMatrix).multiply(sun.matrixWorldInverse);
    scratch.toArray(this.matrices, this.latest * 16);
  }

  /** Shows the latest map, which has been drawn into, to the materials. */
  bind(): void {
    this.maps[this.latest].value = this.target.depthTexture ?? NO_SHADOW;
  }

  /** WebGL will not draw into a texture that a material could read. */
  unbind(): void {
    this.maps[this.latest].value = NO_SHADOW;
  }

  /** Takes both maps out of the shared light. */
  withdraw(): void {
    for (const map of this.maps) map.value = NO_SHADOW;
  }

  dispose(): void {
    this.withdraw();
    for (const target of this.targets) target.dispose();
  }
}
