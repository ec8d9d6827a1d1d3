import { Vector3 } from 'three';
import { radians } from '../../core/maths.ts';
import type { QualitySettings, ShadowSize } from '../quality.ts';
import { moveByShadowPixels } from '../shadows.ts';
import { Sight } from '../sight.ts';
import type { Land } from './land.ts';
import { LandShadow } from './land-shadow.ts';
import { CASTER_LAYER, type Props } from './props.ts';
import { type Beam, ShadowPair } from './shadow-pair.ts';

/** The far map's width over the level's side: the sun sees a rounded square corner on. */
const FAR_SPAN = 1.25;
/** Room in the far map for what stands on the highest ground. */
const FAR_HEADROOM_METRES = 50;
/** The far map is drawn a tile at a time, so that a frame touches few of its pixels. */
const FAR_TILES = { columns: 16, rows: 8 };
/** How far up and down the sunbeam the near map sees: enough for the tallest cliff. */
const NEAR_DEPTH_METRES = 200;
/** The near map is drawn again when the hero has moved this share of its width. */
const STRAY_SHARE = 0.12;
/** Beyond this share she would outrun a fade. */
const LOST_SHARE = 0.36;
const FADE_SECONDS = { near: 1.2, far: 6 };
/**
 * The light turns by less than `least` when the clock stands still, by about `far` while a far map is drawn and faded
 * in, and by a `leap` only when it is set.
 */
const TURN = { least: radians(0.05), far: radians(2), leap: radians(4) };
/** A frame this long was stepped by hand, and has no earlier frame to fade from. */
const STEPPED_SECONDS = 1;
/** Foliage casts the shadow that it would show from these reaches. */
const LEAF_REACH = { near: 7.3, far: 16 };
const ALL_TRIANGLES = 1e9;

/**
 * The shadows of things that never move, under a light that does: the whole level's scenery, a finer map round the
 * hero, and the land's own. A frame adds a few casters to the near map or to one tile of the far map, never to both.
 */
export class SceneryShadows {
  private readonly near: ShadowPair;
  private readonly far: ShadowPair;
  private readonly ofLand: LandShadow;
  private readonly sight = new Sight();
  private readonly nearBeam: Beam = {
    centre: new Vector3(),
    widthMetres: 0,
    heightMetres: 0,
    depthMetres: NEAR_DEPTH_METRES,
  };
  private readonly farBeam: Beam;
  private readonly tallestMetres: number;
  private readonly lastLight = new Vector3();
  /** How far each pair has faded to its latest map. */
  private readonly faded = { near: 1, far: 1 };
  private farTilesLeft = 0;
  /** The map whose casters are part drawn. */
  private unfinished: ShadowPair | null = null;
  private isBlank = false;
  /** What the maps were drawn at; `null` when they hold nothing. */
  private settings: QualitySettings | null = null;

  constructor(
    private readonly land: Land,
    private readonly props: Props,
  ) {
    const { lighting } = land.context;
    const { cells, cellMetres, heights } = land.field;
    this.near = land.own(
      new ShadowPair([lighting.uNearShadow0, lighting.uNearShadow1], lighting.uNearShadowMatrices.value),
    );
    this.far = land.own(
      new ShadowPair([lighting.uFarShadow0, lighting.uFarShadow1], lighting.uFarShadowMatrices.value),
    );
    this.near.sun.layers.set(CASTER_LAYER);
    this.far.sun.layers.set(CASTER_LAYER);
    this.ofLand = land.own(new LandShadow(land.field));
    lighting.uLandShadow.value = this.ofLand.texture;
    lighting.uShadowFade.value.z = 1 / (cells * cellMetres);
    let tallest = -Infinity;
    for (let i = 0; i < heights.length; i++) if (heights[i] > tallest) tallest = heights[i];
    this.tallestMetres = tallest + FAR_HEADROOM_METRES;
    const widthMetres = cells * cellMetres * FAR_SPAN;
    const centre = new Vector3(0, this.tallestMetres / 2, 0);
    this.farBeam = { centre, widthMetres, heightMetres: widthMetres, depthMetres: widthMetres };
  }

  /** Takes the maps out of the shared light until the next update: the GPU has lost them. */
  forget(): void {
    this.near.withdraw();
    this.far.withdraw();
    this.settings = null;
  }

  update(settings: QualitySettings, deltaSeconds: number): void {
    const { faded, near, far } = this;
    const { uSunDirection, uFocus, uShadowFade } = this.land.context.lighting;
    const light = uSunDirection.value;
    const strayShare = this.nearBeam.centre.distanceTo(uFocus.value) / settings.nearShadow.metres;
    const leap = light.distanceTo(deltaSeconds > STEPPED_SECONDS ? far.light : this.lastLight);
    const isStale = this.settings !== settings || leap > TURN.leap;
    this.settings = settings;
    this.lastLight.copy(light);
    if (this.unfinished !== near) faded.near = Math.min(faded.near + deltaSeconds / FADE_SECONDS.near, 1);
    if (this.farTilesLeft === 0) faded.far = Math.min(faded.far + deltaSeconds / FADE_SECONDS.far, 1);

    if (isStale) this.drawFarWhole(settings);
    if (isStale || strayShare > LOST_SHARE) {
      this.beginNear(settings.nearShadow);
      this.drawWhole(near);
      faded.near = 1;
    } else if (this.unfinished) this.drawSome(this.unfinished, settings.shadowTriangles);
    else if (faded.near === 1 && (strayShare > STRAY_SHARE || light.distanceTo(near.light) > TURN.least)) {
      this.beginNear(settings.nearShadow);
    } else if (this.farTilesLeft > 0) {
      this.aimAtFarTile();
      this.drawSome(far, settings.shadowTriangles);
    } else if (faded.far === 1 && light.distanceTo(far.light) > TURN.far) this.beginFar(settings);
    uShadowFade.value.x = near.latest === 1 ? faded.near : 1 - faded.near;
    uShadowFade.value.y = far.latest === 1 ? faded.far : 1 - faded.far;
  }

  private beginNear(size: ShadowSize): void {
    const { near, nearBeam } = this;
    const { uFocus, uSunDirection, uShadowPixelMetres } = this.land.context.lighting;
    moveByShadowPixels(nearBeam.centre, uFocus.value, uSunDirection.value, size);
    nearBeam.widthMetres = nearBeam.heightMetres = size.metres;
    near.begin(uSunDirection.value, nearBeam, size.pixels);
    near.unbind();
    this.start(near);
    this.ofLand.cast(uSunDirection.value, near.latest);
    this.faded.near = 0;
    uShadowPixelMetres.value.y = size.metres / size.pixels;
  }

  private beginFar({ farShadowPixels }: QualitySettings): void {
    const { farBeam } = this;
    const { uSunDirection, uShadowPixelMetres } = this.land.context.lighting;
    // A low sun sees the level foreshortened.
    farBeam.heightMetres = farBeam.widthMetres * uSunDirection.value.y + this.tallestMetres;
    this.far.begin(uSunDirection.value, farBeam, farShadowPixels);
    this.far.unbind();
    this.farTilesLeft = FAR_TILES.columns * FAR_TILES.rows;
    this.faded.far = 0;
    uShadowPixelMetres.value.z = farBeam.widthMetres / farShadowPixels;
  }

  private drawFarWhole(settings: QualitySettings): void {
    const { far } = this;
    this.beginFar(settings);
    far.target.viewport.set(0, 0, far.target.width, far.target.height);
    far.target.scissorTest = false;
    this.start(far);
    this.drawWhole(far);
    this.farTilesLeft = 0;
    this.faded.far = 1;
  }

  private aimAtFarTile(): void {
    const { sun, target } = this.far;
    const tile = this.farTilesLeft - 1;
    const { columns, rows } = FAR_TILES;
    const column = tile % columns;
    const row = Math.floor(tile / columns);
    const width = target.width / columns;
    const height = target.height / rows;
    sun.setViewOffset(columns, rows, column, rows - 1 - row, 1, 1);
    target.scissor.copy(target.viewport.set(column * width, row * height, width, height));
    target.scissorTest = true;
    this.start(this.far);
  }

  /** Any other that was part drawn must start again. */
  private start(pair: ShadowPair): void {
    this.props.rewindCasters();
    this.unfinished = pair;
    this.isBlank = true;
  }

  private drawWhole(pair: ShadowPair): void {
    while (this.unfinished) this.drawSome(pair, ALL_TRIANGLES);
  }

  private drawSome(pair: ShadowPair, triangles: number): void {
    const { renderer, scene } = this.land.context;
    const leafReach = pair === this.near ? LEAF_REACH.near : LEAF_REACH.far;
    if (this.props.showCasters(this.sight.lookThrough(pair.sun), leafReach, triangles)) this.unfinished = null;
    if (!this.unfinished && pair === this.far) this.farTilesLeft -= 1;
    pair.unbind();
    renderer.setRenderTarget(pair.target);
    renderer.autoClear = this.isBlank;
    renderer.render(scene, pair.sun);
    renderer.autoClear = true;
    this.isBlank = false;
    renderer.setRenderTarget(null);
    pair.bind();
  }
}
