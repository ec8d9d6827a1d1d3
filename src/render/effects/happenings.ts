import { ELEMENTS } from '../../content/elements.ts';
import { clamp } from '../../core/maths.ts';
import { vec3 } from '../../core/vector.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { GameView } from '../../sim/game-view.ts';
import { type Actor, actorById, type Character } from '../../sim/state.ts';
import { bodyScale, pointOn } from './bodies.ts';
import * as blows from './looks/blows.ts';
import * as finds from './looks/finds.ts';
import * as movement from './looks/movement.ts';
import { ARC, BLASTS, REACTIONS } from './looks/reactions.ts';
import { CASTING, CHAIN, MISSILE_ENDS, RELEASES, ZONE_OPENINGS, ZONES } from './looks/skills.ts';
import { GLIDER_OPENING, SCUFF, SPLASH } from './looks/traversal.ts';
import type { Effect } from './paint/recipe.ts';
import type { Stager, Staging } from './stager.ts';

type Event<Type> = Extract<GameEvent, { type: Type }>;

/** A landing at this speed raises dust of the drawn size; one under half of it raises none. */
const LANDING_METRES_PER_SECOND = 8;
const LARGEST_LANDING = 1.8;
/** A dive at this speed splashes at the drawn size; wading out of her depth splashes not at all. */
const DIVE = { metresPerSecond: 12, least: 0.25, most: 1.7 };
const FEET = 0;
const MIDDLE = 0.5;

const point = vec3();

/** Plays the effect that each of the game's events calls for. */
export class Happenings {
  constructor(
    private readonly game: GameView,
    private readonly stager: Stager,
  ) {}

  hear(event: GameEvent): void {
    const { stager } = this;
    const { tick } = event;
    switch (event.type) {
      case 'damaged':
        this.damaged(event);
        break;
      case 'blocked':
      case 'parried':
        stager.show(event.type === 'blocked' ? blows.BLOCK : blows.PARRY, event.position, tick);
        break;
      case 'poiseBroken':
        this.onBody(blows.POISE_BREAK, event.target, MIDDLE, tick);
        break;
      case 'reaction':
        stager.show(REACTIONS[event.name], event.position, tick);
        break;
      case 'blast':
        this.blast(event);
        break;
      case 'arced':
        stager.show(ARC, event.from, tick, { end: event.to });
        break;
      case 'chained':
        stager.show(CHAIN, event.from, tick, { end: event.to, ink: event.element ?? 'physical' });
        break;
      case 'skill':
        this.onBody(CASTING, event.actor, FEET, tick, { ink: event.element });
        break;
      case 'moveActive':
        this.moveActive(event);
        break;
      case 'projectileEnded':
        this.projectileEnded(event);
        break;
      default:
        this.hearMovement(event);
    }
  }

  private hearMovement(event: GameEvent): void {
    const { tick } = event;
    switch (event.type) {
      case 'jumped':
        this.onBody(movement.JUMP, event.actor, FEET, tick);
        break;
      case 'landed': {
        const scale = clamp(event.metresPerSecond / LANDING_METRES_PER_SECOND, 0, LARGEST_LANDING);
        if (scale > 0.5) this.onBody(movement.LANDING, event.actor, FEET, tick, { scale });
        break;
      }
      case 'gripped':
      case 'leapt':
        this.onBody(SCUFF, event.actor, FEET, tick, { yaw: this.actor(event.actor)?.yaw });
        break;
      case 'gliderOpened':
        this.onBody(GLIDER_OPENING, event.actor, FEET, tick);
        break;
      case 'splashed': {
        const scale = Math.min(Math.sqrt(event.metresPerSecond / DIVE.metresPerSecond), DIVE.most);
        if (scale > DIVE.least) this.stager.show(SPLASH, event.position, tick, { scale });
        break;
      }
      case 'blinked':
        this.stager.show(movement.BLINK, event.from, tick, { yaw: event.yaw });
        break;
      case 'perfectBlink':
        this.onBody(movement.PERFECT_BLINK, event.actor, MIDDLE, tick);
        break;
      case 'teleported':
        if (event.cause !== 'command') this.onBody(movement.ARRIVAL, event.actor, FEET, tick);
        break;
      case 'spawned':
        this.onBody(blows.SPAWN, event.actor, FEET, tick);
        break;
      case 'waystoneAwakened':
        this.stager.show(finds.AWAKENING, event.position, tick);
        break;
      case 'waystoneRested':
      case 'warped':
        this.onBody(movement.ARRIVAL, this.game.state.heroId, FEET, tick);
        break;
      case 'viewpointVisited':
        this.stager.show(finds.SURVEY, event.position, tick);
        break;
      case 'gathered':
        this.stager.show(finds.GATHERING[event.kind], event.position, tick);
        break;
      case 'chestOpened':
        this.stager.show(movement.CHEST, event.position, tick);
        break;
    }
  }

  private damaged({
    target,
    position,
    tick,
    element,
    reaction,
    critical,
    stopsCamera,
    direction,
  }: Event<'damaged'>): void {
    const { stager } = this;
    if (reaction && element) {
      stager.show(blows.STINGS[element], position, tick);
      return;
    }
    const hurtsParty = this.actor(target)?.team === 'party';
    const staging: Staging = { yaw: direction, ink: element ?? (hurtsParty ? 'hurt' : 'physical') };
    if (critical) stager.show(blows.CRITICAL, position, tick);
    if (stopsCamera) stager.show(blows.HEAVY, position, tick, staging);

    const effect = !hurtsParty ? blows.HITS[element ?? 'physical'] : element ? blows.STINGS[element] : blows.HERO_HURT;
    stager.show(effect, position, tick, staging);
  }

  private blast({ reaction, position, tick, radiusMetres }: Event<'blast'>): void {
    const look = BLASTS[reaction];
    if (look) this.stager.show(look.effect, position, tick, { scale: radiusMetres / look.radiusMetres });
  }

  private projectileEnded({ look, position, tick, burstMetres }: Event<'projectileEnded'>): void {
    const { effect, radiusMetres } = MISSILE_ENDS[look];
    this.stager.show(effect, position, tick, { scale: burstMetres > 0 ? burstMetres / radiusMetres : 1 });
  }

  private moveActive(event: Event<'moveStarted' | 'moveActive'>): void {
    const actor = this.actor(event.actor);
    if (!actor) return;
    const { zone } = event.move;
    const opening = zone && ZONE_OPENINGS[zone.look];
    if (opening) {
      const scale = zone.radiusMetres / ZONES[zone.look].radiusMetres;
      this.stager.show(opening, actor.position, event.tick, { scale });
    }
    if (actor.type === 'character') this.characterStrikes(actor, event);
  }

  private characterStrikes(character: Character, { move, tick }: Event<'moveStarted' | 'moveActive'>): void {
    const { rules, position, yaw } = character;
    const skill = ELEMENTS.find((element) => rules.skills.moves[element] === move);
    if (skill) this.stager.show(RELEASES[skill], position, tick, { yaw });
    if (move !== rules.plunge.move && move !== rules.charged.move) return;
    const scale = (move.strike?.rangeMetres ?? blows.STRIKE_REACH_METRES) / blows.STRIKE_REACH_METRES;
    const effect = move === rules.plunge.move ? blows.PLUNGE_SHOCK : blows.CHARGED_STRIKE;
    this.stager.show(effect, position, tick, { yaw, scale, ink: character.enchant ?? 'physical' });
  }

  private onBody(effect: Effect, id: number, heightShare: number, tick: number, staging?: Staging): void {
    const actor = this.actor(id);
    if (actor)
      this.stager.show(effect, pointOn(point, actor, heightShare), tick, { scale: bodyScale(actor), ...staging });
  }

  private actor(id: number): Actor | undefined {
    return actorById(this.game.state, id);
  }
}
