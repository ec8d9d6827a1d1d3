import { clamp, lerp, smoothstep } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { flatDistance, lerpVec, type Vec3, vec3, yawTowards } from '../../core/vector.ts';
import type { GameEvent } from '../../sim/events.ts';
import { actorById, heroOf, type WorldState, type Zone } from '../../sim/state.ts';
import { isBreath, paintBreath } from './breath.ts';
import type { Heard } from './happenings/heard.ts';
import * as rings from './looks/rings.ts';
import { fit } from './looks/sized.ts';
import { ZONES } from './looks/zones.ts';
import { paintMeteor } from './meteors.ts';
import { createOutline } from './paint/marks.ts';
import type { Painter } from './paint/painter.ts';
import type { Cue, Effect } from './paint/recipe.ts';
import { COMPANION_SHARE, SHOWN_METRES, type Stager, type Staging } from './stager.ts';
import { markZone } from './telegraphs.ts';
import { paintThorns } from './thorns.ts';
import type { Warnings } from './warnings.ts';

/** A zone no higher than this can be jumped. */
const LOW_METRES = 1;
/** A ring's wall stands this much higher than its blow, to clear the grass. */
const GRASS_METRES = 0.3;
const RING_GRACE_SECONDS = 0.12;
/** The sign to jump shows while a ring is this near. */
const SIGN_METRES = 6;
/** Up to this many zones are drawn in full; more of them share the same number of sprites. */
const FULL_ZONES = 6;
const MOST_LANE_LINKS = 6;
const FADE_IN_TICKS = 4;
/** A friend's mark is no warning, so it is faint. */
const FRIEND_OPACITY = 0.6;

const point = vec3();
const border = createOutline();

/** Draws zones: their warnings, their borders and their looks. A foe's has a red border, and a friend's never does. */
export class Zones {
  private density = 1;

  constructor(
    private readonly painter: Painter,
    private readonly stager: Stager,
    private readonly warnings: Warnings,
    private readonly eye: Vec3,
  ) {}

  hear(event: GameEvent): void {
    if (event.type === 'zoneStruck') this.open(event);
  }

  private open(event: Heard<'zoneStruck'>): void {
    const zone = this.stager.game.state.zones.find((each) => isStriking(each, event));
    const shape = zone?.rules.shape;
    if (shape === 'lane') return;
    const look = ZONES[event.look];
    const staging: Staging = { ink: event.element ?? look.ink, vital: true };
    // A ring's opening is at its source.
    fit(staging, look, shape === 'ring' ? Math.min(event.radiusMetres / 3, look.radiusMetres) : event.radiusMetres);
    if (zone) this.lower(staging, zone);
    const isSurf = shape === 'ring' && event.look === 'tide';
    const opening = isSurf ? rings.GEYSERS : (!event.element && look.physicalOpening) || look.opening;
    this.stager.show(opening, event.position, event.tick, staging);
  }

  paint(state: WorldState, alpha: number): void {
    const { zones } = state;
    const focus = heroOf(state).position;
    let lingering = 0;
    for (let i = 0; i < zones.length; i++) if (zones[i].ageTicks > 0 && zones[i].rules.pulseTicks > 0) lingering++;
    this.density = Math.min(FULL_ZONES / lingering, 1);
    for (let i = 0; i < zones.length; i++) {
      const zone = zones[i];
      if (flatDistance(zone.position, focus) > SHOWN_METRES + zone.rules.radiusMetres) continue;
      if (zone.ageTicks <= 0) this.paintComing(zone, state, alpha);
      else if (zone.rules.shape === 'ring') this.paintRing(zone, state, alpha);
      else this.paintLive(zone, state, alpha);
    }
  }

  private paintComing(zone: Zone, state: WorldState, alpha: number): void {
    const { rules, delayTicks } = zone;
    const markedTicks = delayTicks + zone.ageTicks - 1 + alpha;
    const cue = this.cueOn(zone, state, alpha);
    if (isHarmful(zone)) {
      this.warnings.begin(markedTicks / Math.max(delayTicks, 1), (markedTicks + 2) / FADE_IN_TICKS);
      markZone(this.warnings, cue, rules, rules.at === 'target');
    } else this.paintBorder(zone, cue, cue.startSeconds - (delayTicks + 1) * TICK_SECONDS, FRIEND_OPACITY);
    if (rules.look === 'meteor' && delayTicks > 0) paintMeteor(this.painter, zone, cue);
  }

  private paintLive(zone: Zone, state: WorldState, alpha: number): void {
    const { rules } = zone;
    const cue = this.cueOn(zone, state, alpha);
    if (rules.pulseTicks > 0) this.paintBorder(zone, cue, cue.startSeconds, 1);
    if (rules.shape === 'lane') this.paintLane(zone, cue, state, alpha);
    else if (rules.look === 'thorns') paintThorns(this.painter, zone, this.lower(cue, zone), this.eye);
    if (rules.shape === 'circle') this.paintLook(zone, cue);
  }

  private paintLook(zone: Zone, cue: Cue): void {
    const { painter } = this;
    const { rules, ageTicks } = zone;
    const look = ZONES[rules.look];
    fit(cue, look, rules.radiusMetres);
    this.lower(cue, zone);
    painter.hold((rules.heightMetres <= LOW_METRES && look.lowEffect) || look.effect, cue);
    const sinceFirstTicks = ageTicks - (rules.pulseTicks >> 1);
    if (!look.pulse || rules.pulseTicks === 0 || sinceFirstTicks < 0) return;
    const pulses = Math.floor(sinceFirstTicks / rules.pulseTicks);
    cue.startSeconds += (pulses * rules.pulseTicks + (rules.pulseTicks >> 1) - 1) * TICK_SECONDS;
    cue.seed += pulses;
    painter.follow(look.pulse, cue);
  }

  /** A companion's zone covers the same ground with smaller things. Clouds stay overhead, where they hide nobody. */
  private lower<Size extends { scale?: number; spread?: number }>(size: Size, { ownerId, rules }: Zone): Size {
    if (rules.look === 'rain' || rules.look === 'storm' || !this.stager.isCompanion(ownerId)) return size;
    size.scale = (size.scale ?? 1) * COMPANION_SHARE;
    size.spread = (size.spread ?? 1) / COMPANION_SHARE;
    return size;
  }

  /** One that strikes once with an element is breathed out. Any other is a row of its look. */
  private paintLane(zone: Zone, cue: Cue, state: WorldState, alpha: number): void {
    const { rules, element } = zone;
    if (isBreath(rules)) {
      cue.scale = rules.radiusMetres;
      paintBreath(this.painter, cue, rules.lengthMetres, actorById(state, zone.ownerId), alpha);
      return;
    }
    const look = ZONES[rules.look];
    const links = clamp(Math.round(rules.lengthMetres / (2 * rules.radiusMetres)), 1, MOST_LANE_LINKS);
    fit(cue, look, rules.radiusMetres);
    cue.density /= Math.sqrt(links);
    for (let link = 0; link < links; link++) {
      this.painter.ground.advance(cue, (rules.lengthMetres / links) * (link === 0 ? 0.5 : 1));
      cue.seed += 1;
      this.painter.follow((!element && look.physicalOpening) || look.opening, cue);
      this.painter.hold(look.effect, cue);
    }
  }

  private paintRing(zone: Zone, state: WorldState, alpha: number): void {
    const { rules } = zone;
    const cue = this.cueOn(zone, state, alpha);
    const radiusMetres = (rules.radiusMetres * (zone.ageTicks - 1 + alpha)) / rules.lifeTicks;
    if (isHarmful(zone)) {
      this.warnings.begin(0, (rules.lifeTicks - zone.ageTicks + 1) / FADE_IN_TICKS);
      this.warnings.mark(cue, 'hurdle', radiusMetres + rules.widthMetres / 2, rules.widthMetres / 2);
    }
    const wall = wallOf(zone);
    if (isHarmful(zone) && !zone.element) cue.ink = 'hurt';
    cue.endSeconds += RING_GRACE_SECONDS;
    cue.scale = wall === rings.RAMPART ? rules.heightMetres / rings.RAMPART_METRES : rules.heightMetres + GRASS_METRES;
    if (wall === rings.SURF) cue.scale *= lerp(0.2, 0.85, smoothstep(0, SIGN_METRES, radiusMetres));
    cue.spread = radiusMetres / rings.RING_METRES / cue.scale;
    this.painter.hold(wall, cue);
    if (isHarmful(zone) && rules.heightMetres <= LOW_METRES)
      this.paintSign(zone, cue, radiusMetres, heroOf(state).position);
  }

  private paintSign(zone: Zone, cue: Cue, radiusMetres: number, hero: Vec3): void {
    const heroMetres = flatDistance(zone.position, hero);
    if (heroMetres < radiusMetres || heroMetres > Math.min(radiusMetres + SIGN_METRES, zone.rules.radiusMetres)) return;
    cue.yaw = yawTowards(zone.position, hero);
    cue.scale = cue.spread = 1;
    this.painter.ground.advance(cue, radiusMetres);
    this.painter.hold(rings.JUMP_SIGN, cue);
  }

  private paintBorder(zone: Zone, cue: Cue, birthSeconds: number, opacity: number): void {
    const { rules, team } = zone;
    border.figure = isHarmful(zone) ? 'hazard' : 'boundary';
    border.ink = isHarmful(zone) ? 'danger' : team === 'party' ? cue.ink : 'spores';
    border.reachMetres = rules.radiusMetres;
    border.lengthMetres = rules.shape === 'lane' ? rules.lengthMetres : 0;
    border.birthSeconds = birthSeconds;
    border.lifeSeconds = cue.endSeconds - birthSeconds;
    border.opacity = opacity;
    this.painter.holdOutline(border, cue);
  }

  /** It starts as the zone strikes. */
  private cueOn(zone: Zone, { tick, heroId }: WorldState, alpha: number): Cue {
    const { rules, position, previousPosition } = zone;
    lerpVec(point, previousPosition, position, alpha);
    const cue = this.painter.cueAt(point, (tick - zone.ageTicks) * TICK_SECONDS, zone.id);
    cue.endSeconds = cue.startSeconds + rules.lifeTicks * TICK_SECONDS;
    cue.yaw = rules.shape === 'lane' ? zone.yaw : 0;
    cue.ink = zone.element ?? ZONES[rules.look].ink;
    cue.density = this.density * (zone.team === 'party' && zone.ownerId !== heroId ? COMPANION_SHARE : 1);
    return cue;
  }
}

/** Whether it can hurt the party. */
function isHarmful({ team, rules }: Zone): boolean {
  return team !== 'party' && rules.blow !== undefined;
}

function isStriking({ ageTicks, rules, position }: Zone, event: Heard<'zoneStruck'>): boolean {
  return ageTicks === 1 && rules.look === event.look && flatDistance(position, event.position) === 0;
}

function wallOf({ rules }: Zone): Effect {
  if (rules.look === 'tide') return rings.SURF;
  return rules.heightMetres <= LOW_METRES ? rings.HURDLE : rings.RAMPART;
}
