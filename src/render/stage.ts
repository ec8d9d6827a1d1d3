import { type Object3D, PerspectiveCamera, Scene, Vector2, WebGLRenderer } from 'three';
import { allOrProblems } from '../content/problems.ts';
import type { Resources } from '../content/resources.ts';
import type { GameView } from '../sim/game-view.ts';
import { orderDraws } from './draw-order.ts';
import { holdPrograms } from './held-programs.ts';
import { Latecomers } from './latecomers.ts';
import { createLighting } from './lighting.ts';
import { type Mood, updateMood } from './mood.ts';
import { PostPass, supportsPost } from './post.ts';
import { QUALITY_SETTINGS, type Quality } from './quality.ts';
import { ResolutionGovernor } from './resolution.ts';
import { MovingShadows } from './shadows.ts';
import { Atmosphere } from './sky/atmosphere.ts';
import type { Frame, Preferences, View, ViewContext } from './view.ts';
import { VIEWS } from './views.ts';
import { createUnderstudies } from './world/understudies.ts';

const FIELD_OF_VIEW_DEGREES = 50;
const NEAR_METRES = 0.2;
const FAR_METRES = 4000;
const ONE_PIXEL = new Vector2(1, 1);

/** Throws a readable error where there is no WebGL 2. */
export function createStage(canvas: HTMLCanvasElement, quality: Quality, preferences: Preferences): Stage {
  // The post pass does its own anti-aliasing.
  const antialias = QUALITY_SETTINGS[quality].post === 'none';
  const context = canvas.getContext('webgl2', { alpha: false, antialias, powerPreference: 'high-performance' });
  if (!context) {
    throw new Error(
      'Fivefold needs WebGL 2, which this browser does not offer. Turn on hardware acceleration, or try an up-to-date browser.',
    );
  }
  return new Stage(new WebGLRenderer({ canvas, context }), quality, preferences);
}

/** The renderer, the light and the views of the current level. */
export class Stage {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES, 1, NEAR_METRES, FAR_METRES);
  readonly latecomers = new Latecomers();
  /** The pixels that the scene is drawn with. */
  private readonly picture = new Vector2(1, 1);
  /** Told as each part of a frame ends, while the inspector is timing them. */
  lap: ((part: string) => void) | null = null;
  private readonly names = new WeakMap<View, string>();
  private readonly lighting = createLighting();
  private readonly shadows: MovingShadows;
  private readonly mood: Mood = { vignette: 0, battle: 0 };
  private readonly cssSize = new Vector2(1, 1);
  private understudies: ReturnType<typeof createUnderstudies> = [];
  private governor = new ResolutionGovernor();
  private post: PostPass | null = null;
  private views: View[] = [];
  /** `null` until a level's views are all there. */
  private entered: ViewContext | null = null;
  private entering: Promise<unknown> = Promise.resolve();

  constructor(
    readonly renderer: WebGLRenderer,
    private quality: Quality,
    private readonly preferences: Preferences,
  ) {
    // So that `renderer.info` counts all of a frame's passes.
    renderer.info.autoReset = false;
    // Asked now, since the answer waits for all that the GPU has in hand.
    renderer.capabilities.getMaxAnisotropy();
    this.shadows = new MovingShadows(renderer, this.lighting);
    this.applyQuality();
    renderer.domElement.addEventListener('webglcontextrestored', () => this.compileAll());
  }

  /** What the current level's views were built from. */
  get context(): ViewContext {
    if (!this.entered) throw new Error('The stage has not entered a level');
    return this.entered;
  }

  /** The picture's pixels for each of the page's. */
  get pixelRatio(): number {
    return this.picture.height / this.cssSize.height;
  }

  /** Has the outdoors' slowest shaders compile while the first level is still being fetched and built. */
  rehearse(): void {
    this.understudies = createUnderstudies(this.lighting);
    const scene = new Scene().add(...this.understudies);
    this.shadows.addTo(scene);
    this.startCompiling(scene, scene);
  }

  /** Disposes of every view, builds those of the game's level and compiles their shaders. Calls take turns. */
  enter(game: GameView, resources: Resources): Promise<void> {
    const entered = this.entering.then(() => {
      const release = this.entered ? holdPrograms(this.entered.scene) : undefined;
      return this.build(game, resources).finally(release);
    });
    this.entering = Promise.allSettled([entered]);
    return entered;
  }

  /** Updates another view with each frame, until it is removed or the level is left. */
  add(view: View, name = 'inspector'): void {
    this.names.set(view, name);
    this.views.push(view);
  }

  /** Stops updating a view; the caller disposes of it. */
  remove(view: View): void {
    this.views = this.views.filter((other) => other !== view);
  }

  resize(cssWidth: number, cssHeight: number): void {
    this.cssSize.set(Math.max(cssWidth, 1), Math.max(cssHeight, 1));
    this.camera.aspect = this.cssSize.x / this.cssSize.y;
    this.camera.updateProjectionMatrix();
    this.applySize();
  }

  setQuality(quality: Quality): void {
    if (quality === this.quality) return;
    this.quality = quality;
    if (this.entered) this.entered.quality = quality;
    this.applyQuality();
    this.compileAll();
  }

  /**
   * Tells the stage how long it was since the last frame and how long it should have been, so that it can trade
   * resolution for time. Call it before `draw`, and only while the clock runs by itself.
   */
  reportFrame(frameMilliseconds: number, intervalMilliseconds = 1000 / 60): void {
    if (this.governor.report(frameMilliseconds, intervalMilliseconds)) this.applySize();
  }

  /** Updates the views and renders. The caller has placed `camera`. */
  draw(frame: Frame): void {
    if (!this.entered) return;
    this.renderer.info.reset();
    this.camera.updateMatrixWorld();
    updateMood(this.mood, this.lighting, this.entered.game.state, frame);
    for (let i = 0; i < this.views.length; i++) {
      this.views[i].update(frame);
      this.lap?.(this.names.get(this.views[i]) ?? 'sky');
    }
    this.render(this.entered.scene);
    this.lap?.('render');
  }

  private async build(game: GameView, resources: Resources): Promise<void> {
    this.entered = null;
    this.disposeViews();
    const { renderer, picture, camera, lighting, quality, preferences } = this;
    const later = this.latecomers.expect;
    const scene = new Scene();
    scene.matrixAutoUpdate = false;
    orderDraws(renderer, scene);
    const startCompiling = (object: Object3D): void => this.startCompiling(object, scene);
    const context = {
      game,
      resources,
      renderer,
      picture,
      scene,
      camera,
      lighting,
      quality,
      preferences,
      later,
      startCompiling,
    };
    this.views.push(new Atmosphere(game, lighting, preferences));
    this.shadows.addTo(scene);
    lighting.uCurtain.value = this.mood.vignette = this.mood.battle = 0;
    const building = Object.entries(VIEWS).map(async ([name, createView]) => {
      const view = await createView(context);
      this.names.set(view, name);
      startCompiling(scene);
      return view;
    });
    // Views that were built are kept even if another failed, so that the next call disposes of them.
    const results = await Promise.allSettled(building);
    this.views.push(...results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])));
    await allOrProblems(building);
    context.quality = this.quality;
    this.entered = context;
    for (const view of this.views) view.prepare?.();
    this.compileAll();
    for (const { material } of this.understudies.splice(0)) material.dispose();
  }

  private disposeViews(): void {
    for (const view of this.views.splice(0)) view.dispose();
    this.renderer.renderLists.dispose();
  }

  private render(scene: Scene): void {
    this.shadows.follow(this.camera);
    this.renderer.setRenderTarget(this.post?.target ?? null);
    this.renderer.render(scene, this.camera);
    this.post?.present(this.renderer, this.camera, this.mood);
  }

  private startCompiling(object: Object3D, scene: Scene): void {
    const { renderer } = this;
    renderer.setRenderTarget(this.post?.target ?? null);
    renderer.compile(object, this.camera, scene);
    renderer.getContext().flush();
  }

  /** Draws everything once, hidden or not, to no pixels: `renderer.compile` alone misses the shadow materials. */
  private compileAll(): void {
    if (!this.entered) return;
    const { renderer, post } = this;
    const { scene } = this.entered;
    this.startCompiling(scene, scene);
    const restore = revealAll(scene);
    const clip = (on: boolean): void => {
      renderer.setScissorTest(on);
      if (post) post.target.scissorTest = on;
    };
    renderer.setScissor(0, 0, 0, 0);
    post?.target.scissor.set(0, 0, 0, 0);
    clip(true);
    this.render(scene);
    clip(false);
    restore();
  }

  private applyQuality(): void {
    const { post, movingShadow } = QUALITY_SETTINGS[this.quality];
    this.post?.dispose();
    if (post !== 'none' && supportsPost(this.renderer)) this.post = new PostPass(post);
    else this.post = this.renderer.getContextAttributes()?.antialias ? null : new PostPass('bare');
    this.shadows.resize(movingShadow);
    this.governor = new ResolutionGovernor();
    this.applySize();
  }

  private applySize(): void {
    const { maxPixelRatio, maxPixels } = QUALITY_SETTINGS[this.quality];
    const { x: width, y: height } = this.cssSize;
    const ratio = Math.min(devicePixelRatio, maxPixelRatio, Math.sqrt(maxPixels / (width * height)));
    // A canvas that is resized waits for the GPU, so it keeps its size where a post pass can stretch the picture.
    const canvasRatio = Math.max(this.post ? ratio : ratio * this.governor.scale, 1 / Math.min(width, height));
    const { renderer, picture } = this;
    if (canvasRatio !== renderer.getPixelRatio() || !renderer.getSize(new Vector2()).equals(this.cssSize))
      renderer.setDrawingBufferSize(width, height, canvasRatio);
    picture
      .copy(this.cssSize)
      .multiplyScalar(ratio * this.governor.scale)
      .floor()
      .max(ONE_PIXEL);
    this.post?.resize(picture.width, picture.height);
  }
}

/** Makes every object draw, and returns a function that puts them back as they were. */
function revealAll(scene: Scene): () => void {
  const saved: { object: Object3D; visible: boolean; frustumCulled: boolean }[] = [];
  scene.traverse((object) => {
    saved.push({ object, visible: object.visible, frustumCulled: object.frustumCulled });
    object.visible = true;
    object.frustumCulled = false;
  });
  return () => {
    for (const { object, ...flags } of saved) Object.assign(object, flags);
  };
}
