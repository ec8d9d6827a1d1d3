import {
  DirectionalLight,
  type Object3D,
  type PerspectiveCamera,
  RedFormat,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { createShadowTexture, type Lighting, NO_SHADOW } from './lighting.ts';
import type { ShadowSize } from './quality.ts';

/** How far up and down the sunbeam the moving map sees. */
const MOVING_DEPTH_METRES = 40;
/** The map is centred ahead of the hero by this share of its width, since little behind her is on screen. */
const LEAD_SHARE = 0.22;

const ahead = new Vector3();
const move = new Vector3();
const right = new Vector3();
const up = new Vector3();

/** A depth map with the least colour buffer that three allows. */
export function createShadowTarget(pixels: number): WebGLRenderTarget {
  return new WebGLRenderTarget(pixels, pixels, { format: RedFormat, depthTexture: createShadowTexture(pixels) });
}

/**
 * Moves a map's centre towards a goal by whole pixels as the sun sees them, so that shadows do not crawl. Counting from
 * the last centre, and not from the origin, keeps the pixels still round the hero while the sun turns.
 */
export function moveByShadowPixels(
  centre: Vector3,
  goal: Vector3,
  light: Vector3,
  { pixels, metres }: ShadowSize,
): void {
  const pixelMetres = metres / pixels;
  right.set(0, 1, 0).cross(light).normalize();
  up.crossVectors(light, right);
  move.subVectors(goal, centre);
  centre.copy(goal).addScaledVector(right, -(move.dot(right) % pixelMetres));
  centre.addScaledVector(up, -(move.dot(up) % pixelMetres));
}

/** The shadows of everything with `castShadow`, drawn by three before each frame. */
export class MovingShadows {
  private readonly sun = new DirectionalLight();
  private size: ShadowSize = { pixels: 1, metres: 1 };

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly lighting: Lighting,
  ) {
    renderer.shadowMap.enabled = true;
    renderer.shadowMap.autoUpdate = false;
    this.sun.castShadow = true;
    // Every pass must see the same lights, or three compiles each material again.
    this.sun.layers.enableAll();
    lighting.uMovingShadowMatrix.value = this.sun.shadow.matrix;
  }

  addTo(scene: Object3D): void {
    scene.add(this.sun, this.sun.target);
  }

  resize(size: ShadowSize): void {
    const { shadow } = this.sun;
    const half = size.metres / 2;
    this.size = size;
    const map = createShadowTarget(size.pixels);
    shadow.map?.dispose();
    shadow.map = map;
    // Materials may be drawn before the map is, and its texture must exist by then.
    this.renderer.initRenderTarget(map);
    shadow.mapSize.setScalar(size.pixels);
    Object.assign(shadow.camera, {
      left: -half,
      right: half,
      top: half,
      bottom: -half,
      near: 0,
      far: 2 * MOVING_DEPTH_METRES,
    });
    shadow.camera.updateProjectionMatrix();
    this.lighting.uMovingShadow.value = map.depthTexture ?? NO_SHADOW;
    this.lighting.uShadowPixelMetres.value.x = size.metres / size.pixels;
  }

  /** Aims the map and asks for it to be drawn with the next render. */
  follow(camera: PerspectiveCamera): void {
    const { uFocus, uSunDirection } = this.lighting;
    const centre = this.sun.target.position;
    camera
      .getWorldDirection(ahead)
      .setY(0)
      .multiplyScalar(this.size.metres * LEAD_SHARE)
      .add(uFocus.value);
    moveByShadowPixels(centre, ahead, uSunDirection.value, this.size);
    this.sun.position.copy(centre).addScaledVector(uSunDirection.value, MOVING_DEPTH_METRES);
    this.renderer.shadowMap.needsUpdate = true;
  }
}
