import { barrierOf, isMobile } from '../../content/placed-props.ts';
import { cos, radians, sin } from '../../core/maths.ts';
import { type Triple, toTriple, vec3 } from '../../core/vector.ts';
import type { Cut } from '../navigation/surface.ts';
import type { Physics, Shutter } from '../physics/physics.ts';
import type { Actor, Platform } from '../state.ts';
import type { Site } from '../world/site.ts';
import type { Prop } from './state.ts';

/** A solid reaches this far below its prop's foot, so that nothing slips under it on a slope. */
const SUNK_METRES = 0.4;
/** The camera passes bars, posts, and what is both narrow and low: to draw in for it would hide more than it does. */
const SLIGHT = { barsMetres: 0.25, postMetres: 0.7, widthMetres: 1.5, heightMetres: 2 };
/** Feet this near to a solid's top are on it, not in it. */
const TOP_METRES = 0.05;

interface Body {
  shutter: Shutter;
  cut: Cut | null;
  solid: boolean;
}

export function shouldBeSolid({ phase, rules: { traits } }: Prop): boolean {
  if (traits.growing) return phase === 'on';
  return traits.door ? phase === 'off' : phase !== 'gone';
}

/** The colliders of solid props, and their cuts in the navmesh. All of it follows from the props' phases. */
export class Bodies {
  private readonly bodies = new Map<Prop, Body>();
  private readonly decks = new Map<Prop, Platform>();

  constructor(
    private readonly site: Site,
    physics: Physics,
  ) {
    for (const prop of site.state.props.all) {
      const { solid } = prop.rules.traits;
      if (!solid) continue;
      const [width, height, depth] = solid.sizeMetres;
      const yaw = radians(prop.rules.yawDegrees);
      const size: Triple = [width, height + SUNK_METRES, depth];
      const { x, y, z } = prop.home;
      const build = {
        climbable: solid.climbable,
        isWall: prop.rules.traits.door?.barred === false,
        isBulky: isBulky(solid.sizeMetres),
      };
      const shutter = isMobile(prop.rules.traits)
        ? physics.addPlatform(this.addDeck(prop, size), yaw, build)
        : physics.addShutter({ shape: 'box', base: [x, y - SUNK_METRES, z], size, yaw }, build);
      const barrier = barrierOf(prop.rules);
      const body = { shutter, cut: barrier && site.navigator.surface.cutAt(barrier), solid: false };
      this.bodies.set(prop, body);
      this.set(body, shouldBeSolid(prop));
    }
    physics.update();
  }

  /** Makes a prop as solid as its phase says. It waits for any character inside to leave, and returns false meanwhile. */
  follow(prop: Prop): boolean {
    const body = this.bodies.get(prop);
    if (!body || body.solid === shouldBeSolid(prop)) return true;
    const { characters } = this.site.state;
    for (let i = 0; i < characters.length && !body.solid; i++) if (isInside(prop, characters[i])) return false;
    this.set(body, !body.solid);
    return true;
  }

  /** Brings a moving prop's platform to where the prop is and was. */
  carry(prop: Prop): void {
    const deck = this.decks.get(prop);
    if (!deck) return;
    const height = deck.rules.sizeMetres[1] - SUNK_METRES;
    Object.assign(deck.position, prop.position).y += height;
    Object.assign(deck.previousPosition, prop.previousPosition).y += height;
  }

  private addDeck(prop: Prop, sizeMetres: Platform['rules']['sizeMetres']): Platform {
    const home = toTriple(prop.home);
    const rules = { id: prop.rules.id, sizeMetres, from: home, to: home, travelTicks: 0, pauseTicks: 0 };
    const deck = { rules, position: vec3(), previousPosition: vec3() };
    this.decks.set(prop, deck);
    this.carry(prop);
    return deck;
  }

  private set(body: Body, solid: boolean): void {
    body.solid = solid;
    body.shutter.setSolid(solid);
    if (body.cut) this.site.navigator.surface.setOpen(body.cut, !solid);
  }
}

/** Whether a body is in the room that a prop's solid takes. */
export function isInside({ position, rules }: Prop, actor: Actor): boolean {
  if (!rules.traits.solid) return false;
  const [width, height, depth] = rules.traits.solid.sizeMetres;
  const yaw = radians(rules.yawDegrees);
  const x = actor.position.x - position.x;
  const z = actor.position.z - position.z;
  const above = actor.position.y - position.y;
  const { radiusMetres, heightMetres } = actor.rules;
  return (
    Math.abs(x * cos(yaw) - z * sin(yaw)) < width / 2 + radiusMetres &&
    Math.abs(x * sin(yaw) + z * cos(yaw)) < depth / 2 + radiusMetres &&
    above < height - TOP_METRES &&
    above > -SUNK_METRES - heightMetres
  );
}

function isBulky([width, height, depth]: Triple): boolean {
  const widest = Math.max(width, depth);
  if (Math.min(width, depth) <= SLIGHT.barsMetres || widest <= SLIGHT.postMetres) return false;
  return widest > SLIGHT.widthMetres || height > SLIGHT.heightMetres;
}
