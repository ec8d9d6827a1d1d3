import type { Element } from '../../content/elements.ts';
import { Pool, shorten } from '../../core/pool.ts';
import { copyVec, flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import { chestOf, isExposed } from '../combat/shapes.ts';
import type { Touch } from '../combat/touch.ts';
import { middleOf } from '../elements/contact.ts';
import { type Actor, actorById, type Character, heroOf } from '../state.ts';
import type { Site } from '../world/site.ts';
import { type Exposure, expose, strike } from './exposure.ts';
import type { PropFinder } from './finder.ts';
import { GrassFire } from './grass-fire.ts';
import { afflict, HAZARDS } from './hazards.ts';
import { push } from './motion.ts';
import { destroy } from './phases.ts';
import { shunt } from './rails.ts';
import { isShelteredFrom } from './shelter.ts';
import type { Prop } from './state.ts';
import { surge } from './surge.ts';

/** What burning grass, a burning prop and an explosion carry to their neighbours. */
const FIRE_GAUGE = 2;
const GRASS_FLAME_METRES = 0.7;
const WET_REACH_METRES = 7;
/** Wind and water reach flames this far beyond their blow. */
const FLAME_MARGIN_METRES = 0.6;
const BLAST_HEIGHT_METRES = 1.3;
/** Fire in flight lights the grass this near to it, once it is clear of whoever threw it. */
const SKIM = { metres: 0.75, clearMetres: 3.5 };

/** `blow` breaks what is breakable in time, and `blast` at once. `heat` is an element alone. */
type Force = 'blow' | 'blast' | 'heat';
type Arrival = Omit<Touch, 'type'> & { force: Force };

const spare = new Pool<Arrival>(() => ({
  element: null,
  gauge: 0,
  position: vec3(),
  radiusMetres: 0,
  direction: 0,
  sourceId: 0,
  force: 'blow',
}));
const near: Actor[] = [];
const eye = vec3();

/** Carries blows and elements to the props, the dry grass and the water that they cover, and from one to the next. */
export class Spreading {
  readonly grass: GrassFire;
  /** Blows are heard in the middle of combat's own loops, so they wait here for the props' turn. */
  private readonly arrivals: Arrival[] = [];
  private readonly exposure: Exposure = { element: 'fire', gauge: 0, sourceId: 0, direction: 0, chargeTick: 0 };

  constructor(
    private readonly site: Site,
    private readonly finder: PropFinder,
  ) {
    this.grass = new GrassFire(site, ({ position, sourceId }) =>
      this.add('heat', 'fire', position, GRASS_FLAME_METRES, sourceId),
    );
    site.touches.on('touched', ({ element, gauge, position, radiusMetres, direction, sourceId }) => {
      // Nobody else may solve a shrine's puzzle, or spoil it.
      if (site.level.shrine && sourceId !== site.state.heroId) return;
      const arrival = this.add('blow', element, position, radiusMetres, sourceId);
      arrival.gauge = gauge;
      arrival.direction = direction;
    });
    site.events.on('blast', ({ reaction, position, radiusMetres }) => {
      if (reaction === 'overloaded') this.add('blast', null, position, radiusMetres, 0);
    });
  }

  update(): void {
    const { arrivals } = this;
    this.grass.update();
    this.followShots();
    // Landing one may add more, which this loop then reaches.
    for (let i = 0; i < arrivals.length; i++) {
      this.land(arrivals[i]);
      spare.release(arrivals[i]);
    }
    shorten(arrivals);
  }

  /** A burning prop sets light to what is this near to it. */
  radiate({ position, rules, sourceId }: Prop, metres: number): void {
    this.add('heat', 'fire', position, rules.radiusMetres + metres, sourceId);
    this.grass.kindle(position, rules.radiusMetres + metres, sourceId);
  }

  /** An emitter gives its element to what is near, itself included. */
  emit({ position, rules }: Prop): void {
    const { emitter } = rules.traits;
    if (emitter) this.add('heat', emitter.element, position, emitter.radiusMetres, 0);
  }

  explode(prop: Prop): void {
    const { site } = this;
    const { position, sourceId, rules } = prop;
    if (!rules.traits.explosive) return;
    const { radiusMetres, strength } = rules.traits.explosive;
    destroy(site, prop, 'exploded');
    this.add('blast', 'fire', position, radiusMetres, sourceId);
    // From above the barrels, which would otherwise shield one another's victims.
    copyVec(eye, position).y += BLAST_HEIGHT_METRES;
    for (const actor of site.crowd.within(position, radiusMetres, near)) {
      if (Math.abs(actor.position.y - position.y) < radiusMetres && isExposed(site, eye, actor))
        afflict(site, actor, HAZARDS.explosion, prop, strength);
    }
  }

  /** Passes a prop's charge to the conductors and wet props in its reach, and to any water that it stands in. */
  relay(prop: Prop): void {
    const { site, finder } = this;
    const exposure = this.exposureOf('lightning', 1, prop.sourceId);
    exposure.chargeTick = prop.chargeTick;
    const reachMetres = prop.rules.traits.conductor?.reachMetres ?? WET_REACH_METRES;
    this.arcFrom(prop.position, topOf(prop), reachMetres, exposure);
    surge(site, finder, prop.position, prop.rules.radiusMetres, exposure);
    const hero = heroOf(site.state);
    if (!passesThrough(prop, hero)) return;
    const chest = chestOf(hero, vec3());
    site.events.emit({ type: 'conducted', tick: site.state.tick, element: 'lightning', from: topOf(prop), to: chest });
    this.arcFrom(hero.position, chest, reachMetres, exposure);
  }

  private arcFrom(foot: Vec3, from: Vec3, reachMetres: number, exposure: Exposure): void {
    const { site, finder } = this;
    for (let i = finder.search(foot, reachMetres) - 1; i >= 0; i--) {
      const next = finder.found[i];
      if (!takesCharge(next) || !expose(site, next, exposure)) continue;
      site.events.emit({ type: 'conducted', tick: site.state.tick, element: 'lightning', from, to: topOf(next) });
    }
  }

  /** A fireball would otherwise fly through a whole field, or a bale of straw, and light nothing. */
  private followShots(): void {
    const { finder } = this;
    const { projectiles } = this.site.state;
    for (let i = 0; i < projectiles.length; i++) {
      const { element, position, origin, ownerId, rules } = projectiles[i];
      if (element !== 'fire') continue;
      if (flatDistance(position, origin) > SKIM.clearMetres) this.grass.kindle(position, SKIM.metres, ownerId);
      for (let found = finder.search(position, rules.radiusMetres) - 1; found >= 0; found--)
        if (catchesFireballs(finder.found[found])) projectiles[i].ticksLeft = 1;
    }
  }

  private add(force: Force, element: Element | null, position: Vec3, radiusMetres: number, sourceId: number): Arrival {
    const arrival = spare.take();
    arrival.force = force;
    arrival.element = element;
    arrival.gauge = FIRE_GAUGE;
    copyVec(arrival.position, position);
    arrival.radiusMetres = radiusMetres;
    arrival.direction = 0;
    arrival.sourceId = sourceId;
    this.arrivals.push(arrival);
    return arrival;
  }

  private land(arrival: Arrival): void {
    const { site, finder } = this;
    const { force, element, gauge, position, radiusMetres, sourceId } = arrival;
    const exposure = element !== null && gauge > 0 ? this.exposureOf(element, gauge, sourceId) : null;
    this.exposure.direction = arrival.direction;
    for (let i = finder.search(position, radiusMetres) - 1; i >= 0; i--) {
      const prop = finder.found[i];
      if (isShelteredFrom(site, prop, position)) continue;
      if (exposure && expose(site, prop, exposure) && force === 'blow') {
        push(site, prop, exposure);
        shunt(site, prop, exposure);
      }
      if (force !== 'heat') strike(site, prop, force === 'blast');
    }
    if (force === 'heat') return;
    if (element === 'fire') this.grass.kindle(position, radiusMetres, sourceId);
    else if (element === 'water') this.grass.douse(position, radiusMetres + FLAME_MARGIN_METRES);
    else if (element === 'wind') {
      const yaw = actorById(site.state, sourceId)?.yaw ?? arrival.direction;
      this.grass.fan(position, radiusMetres + FLAME_MARGIN_METRES, yaw);
    } else if (element === 'lightning' && exposure) surge(site, finder, position, radiusMetres, exposure);
  }

  private exposureOf(element: Element, gauge: number, sourceId: number): Exposure {
    const { exposure } = this;
    exposure.element = element;
    exposure.gauge = gauge;
    exposure.sourceId = sourceId;
    exposure.chargeTick = this.site.state.tick;
    return exposure;
  }
}

/** Whether a prop takes a charge from a conductor in reach. */
function takesCharge({ rules: { traits }, elements, phase }: Prop): boolean {
  return traits.conductor !== undefined || (traits.porous !== undefined && phase === 'on') || elements.auras.water > 0;
}

/** Whether a conductor's charge would go on through a fighter, where she stands. */
export function passesThrough({ rules, position }: Prop, fighter: Character): boolean {
  const { conductor } = rules.traits;
  if (!conductor?.throughFighter || fighter.element !== 'lightning') return false;
  return flatDistance(position, fighter.position) <= conductor.reachMetres + fighter.rules.radiusMetres;
}

function catchesFireballs({ phase, rules: { traits, model } }: Prop): boolean {
  const isLooseTinder = traits.flammable !== undefined && !traits.solid && model !== null;
  return isLooseTinder ? phase !== 'gone' : traits.buoyant !== undefined && phase === 'off';
}

function topOf(prop: Prop): Vec3 {
  const point = middleOf(prop);
  point.y += prop.rules.heightMetres * 0.4;
  return point;
}
