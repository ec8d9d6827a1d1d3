import { ShaderMaterial } from 'three';
import { RARITIES } from '../../../content/items/item.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../core/time.ts';
import { lerpVec, setVec, vec3 } from '../../../core/vector.ts';
import type { GameEvent } from '../../../sim/events.ts';
import { MAX_DROPS } from '../../../sim/items/drops.ts';
import type { Drop } from '../../../sim/items/state.ts';
import type { ViewContext } from '../../view.ts';
import { FEET, MIDDLE } from '../bodies.ts';
import { Batch, type BatchLayout } from '../paint/batch.ts';
import type { Painter } from '../paint/painter.ts';
import fragmentShader from '../shaders/loot.frag.glsl?raw';
import vertexShader from '../shaders/loot.vert.glsl?raw';
import type { Stager } from '../stager.ts';
import { ATLAS_CELLS, Atlas } from './atlas.ts';
import * as looks from './looks.ts';

const LAYOUT: BatchLayout = { attributes: ['aPlace', 'aLook'], columns: 1, rows: 1, span: [-1, 1] };
/** Over the held sprites, which are its glow, and under the played ones. */
const RENDER_ORDER = 24;
const PICTURE = { halfMetres: 0.26, halfMetresPerRarity: 0.015, swellTicks: 8, shrinkTicks: 40 };
/** It floats clear of the grass. */
const HOVER = { metres: 0.62, bobMetres: 0.05, radiansPerSecond: 2.6, swayRadians: 0.12, sinkTicks: 14 };
/** The gleam crosses from -2 to 2, and then rests. */
const GLEAM = { perSecond: 5, span: 14 };

const place = vec3();

/** Draws what lies on the ground as its picture in a glow of its rarity, and the effects of gaining and using things. */
export class Loot {
  private readonly atlas: Atlas;
  private readonly material: ShaderMaterial;
  private readonly pictures: Batch;

  constructor(
    private readonly context: Pick<ViewContext, 'game' | 'later' | 'preferences'>,
    private readonly painter: Painter,
    private readonly stager: Stager,
  ) {
    this.atlas = new Atlas(context.later);
    this.material = new ShaderMaterial({
      name: 'effects loot',
      uniforms: { uAtlas: { value: this.atlas.texture } },
      defines: { ATLAS_CELLS: ATLAS_CELLS.toFixed(1) },
      vertexShader,
      fragmentShader,
      transparent: true,
      depthWrite: false,
    });
    this.pictures = new Batch(LAYOUT, this.material, MAX_DROPS, RENDER_ORDER);
    painter.group.add(this.pictures.mesh);
  }

  hear(event: GameEvent): void {
    const { stager } = this;
    const { tick } = event;
    if (event.type === 'levelledUp') stager.showOn(looks.LEVELLING, event.actor, FEET, tick);
    else if (event.type === 'itemUsed') stager.showOn(looks.REFRESHED, event.actor, FEET, tick);
    else if (event.type === 'perkFired') stager.showOn(looks.PERK, event.actor, MIDDLE, tick);
    else if (event.type === 'pickedUp')
      stager.show(looks.PICK_UP, event.position, tick, { ink: looks.RARITY_INKS[event.rarity] });
    else if (event.type === 'dropped' && RARITIES.indexOf(event.rarity) >= RARITIES.indexOf('rare'))
      stager.show(looks.PRIZE_LANDING, event.position, tick, { ink: looks.RARITY_INKS[event.rarity] });
  }

  paint(alpha: number): void {
    const { drops } = this.context.game.state.items;
    this.pictures.count = 0;
    for (let i = 0; i < drops.length; i++) this.paintDrop(drops[i], alpha);
    this.pictures.commit();
  }

  dispose(): void {
    this.pictures.mesh.geometry.dispose();
    this.material.dispose();
    this.atlas.dispose();
  }

  private paintDrop(drop: Drop, alpha: number): void {
    const { painter } = this;
    const { id, item, phase, position, previousPosition } = drop;
    const cell = item === null ? -1 : this.atlas.cellOf(item, painter.seconds);
    const ticks = drop.phaseTicks - 1 + alpha;
    if (phase === 'flying' && ticks < 0) return;
    const rarity = (item !== null && this.context.game.content.items.list.get(item)?.rarity) || 'common';
    const swell = phase === 'flying' ? Math.min(ticks / PICTURE.swellTicks, 1) : 1;
    const lift = phase === 'drawn' ? Math.max(1 - ticks / HOVER.sinkTicks, 0) : swell;
    const size = phase === 'drawn' ? Math.max(1 - ticks / PICTURE.shrinkTicks, 0.5) : swell;
    const wave = this.context.preferences.lessMotion ? 0 : painter.seconds * HOVER.radiansPerSecond + id;
    lerpVec(place, previousPosition, position, alpha).y += (HOVER.metres + Math.sin(wave) * HOVER.bobMetres) * lift;

    const cue = painter.cueAt(place, 0, id);
    cue.ink = looks.RARITY_INKS[rarity];
    cue.groundHeight = drop.to.y;
    cue.scale = size;
    painter.hold(item === null ? looks.COINS : looks.GLITTER[rarity], cue);
    if (phase === 'lying') {
      cue.startSeconds = painter.seconds - ticks * TICK_SECONDS;
      painter.hold(looks.BEACONS[rarity], cue);
    } else {
      const { x, y, z } = previousPosition;
      setVec(
        cue.velocity,
        (position.x - x) * TICKS_PER_SECOND,
        (position.y - y) * TICKS_PER_SECOND,
        (position.z - z) * TICKS_PER_SECOND,
      );
      painter.hold(looks.WAKE, cue);
    }

    const at = cell < 0 ? -1 : this.pictures.add();
    if (at < 0) return;
    const { floats } = this.pictures;
    floats[at] = place.x;
    floats[at + 1] = place.y;
    floats[at + 2] = place.z;
    floats[at + 3] = (PICTURE.halfMetres + PICTURE.halfMetresPerRarity * RARITIES.indexOf(rarity)) * size;
    floats[at + 4] = cell;
    floats[at + 5] = Math.cos(wave) * HOVER.swayRadians;
    floats[at + 6] = (((wave / HOVER.radiansPerSecond) * GLEAM.perSecond) % GLEAM.span) - GLEAM.span / 2;
  }
}
