import { Matrix4, OrthographicCamera, Vector3, type WebGLRenderTarget } from 'three';
import { NO_SHADOW } from '../lighting.ts';
import type { QualitySettings, ShadowSize } from '../quality.ts';
import { createShadowTarget, snapToShadowPixel } from '../shadows.ts';
import type { Land } from './land.ts';
import { CASTER_LAYER, type Props } from './props.ts';
import { Sight } from './sight.ts';

const FAR_PIXELS = 2048;
/** The far map's width over the level's side: the sun sees a rounded square corner on. */
const FAR_SPAN = 1.35;
/** How far up and down the sunbeam the near map sees: enough for the tallest cliff. */
const NEAR_DEPTH_METRES = 200;
/** The near map is drawn again when the hero has moved this share of its width. */
const STRAY_SHARE = 0.16;
/** Foliage casts the shadow that it would show from these reaches. */
const LEAF_REACH = { near: 6.9, far: 11 };

/** From clip space to a texture's. */
const TO_TEXTURE = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);

/** The shadows of things that never move: one map of the whole level, and a finer one round the hero. */
export class SceneryShadows {
  private readonly far: WebGLRenderTarget;
  private readonly near: WebGLRenderTarget;
  private readonly sun = new OrthographicCamera();
  private readonly sight = new Sight();
  private readonly nearCentre = new Vector3();
  /** What the near map was drawn at; `null` when it holds nothing. */
  private nearSize: ShadowSize | null = null;

  constructor(
    private readonly land: Land,
    private readonly props: Props,
  ) {
    this.far = land.own(createShadowTarget(FAR_PIXELS));
    this.near = land.own(createShadowTarget(1));
    this.sun.layers.set(CASTER_LAYER);
  }

  /** Draws the far map and forgets the near one: for a new level, or after the GPU has lost both. */
  restart(): void {
    const { lighting } = this.land.context;
    const metres = this.land.field.cells * this.land.field.cellMetres * FAR_SPAN;
    this.nearSize = null;
    this.draw(this.far, new Vector3(), metres, metres, LEAF_REACH.far, lighting.uFarShadowMatrix.value);
    lighting.uShadowPixelMetres.value.z = metres / FAR_PIXELS;
  }

  update({ nearShadow }: QualitySettings): void {
    const { uFocus, uSunDirection, uNearShadowMatrix, uShadowPixelMetres } = this.land.context.lighting;
    if (this.nearSize === nearShadow && this.nearCentre.distanceTo(uFocus.value) < nearShadow.metres * STRAY_SHARE)
      return;
    this.nearSize = nearShadow;
    this.near.setSize(nearShadow.pixels, nearShadow.pixels);
    snapToShadowPixel(this.nearCentre.copy(uFocus.value), uSunDirection.value, nearShadow);
    this.draw(
      this.near,
      this.nearCentre,
      nearShadow.metres,
      NEAR_DEPTH_METRES,
      LEAF_REACH.near,
      uNearShadowMatrix.value,
    );
    uShadowPixelMetres.value.y = nearShadow.metres / nearShadow.pixels;
  }

  /** Takes the maps out of the shared light. */
  unbind(): void {
    const { uFarShadow, uNearShadow } = this.land.context.lighting;
    uFarShadow.value = uNearShadow.value = NO_SHADOW;
  }

  private draw(
    target: WebGLRenderTarget,
    centre: Vector3,
    metres: number,
    depthMetres: number,
    leafReach: number,
    matrix: Matrix4,
  ): void {
    const { renderer, scene, lighting } = this.land.context;
    const { sun } = this;
    Object.assign(sun, {
      left: -metres / 2,
      right: metres / 2,
      top: metres / 2,
      bottom: -metres / 2,
      near: 0,
      far: 2 * depthMetres,
    });
    sun.position.copy(centre).addScaledVector(lighting.uSunDirection.value, depthMetres);
    sun.lookAt(centre);
    sun.updateProjectionMatrix();
    sun.updateMatrixWorld();
    this.props.showCasters(this.sight.lookThrough(sun), leafReach);
    // WebGL will not draw into a texture that the material could read.
    this.unbind();
    renderer.setRenderTarget(target);
    renderer.render(scene, sun);
    renderer.setRenderTarget(null);
    matrix.multiplyMatrices(TO_TEXTURE, sun.projectionMatrix).multiply(sun.matrixWorldInverse);
    lighting.uFarShadow.value = this.far.depthTexture ?? NO_SHADOW;
    lighting.uNearShadow.value = (this.nearSize && this.near.depthTexture) ?? NO_SHADOW;
  }
}
