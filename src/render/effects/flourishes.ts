import { elementOfMove } from '../../content/fighter.ts';
import { clamp, lerp, smoothstep } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { copyVec, type Vec3, vec3 } from '../../core/vector.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { GameView } from '../../sim/game-view.ts';
import { actorById, type Character } from '../../sim/state.ts';
import { FEET, moveTicks, pointOn } from './bodies.ts';
import { CHARGING, STINGS } from './looks/blows.ts';
import { BURSTS, GATHER_SECONDS, SIGNATURES } from './looks/bursts.ts';
import { PLUNGING, SATELLITE, SATELLITE_TAIL } from './looks/movement.ts';
import { FALLEN } from './looks/party.ts';
import { DASH, DASHER } from './looks/skills.ts';
import type { Painter } from './paint/painter.ts';
import type { Cue } from './paint/recipe.ts';

const SATELLITE_SECONDS = 1.1;
const SATELLITE_RADIANS_PER_SECOND = 11;
const SATELLITE_METRES = 0.85;
/** It climbs between these shares of her height. */
const SATELLITE_CLIMB = [0.35, 0.8] as const;
const DASH_FADE_TICKS = 14;

const point = vec3();

/** What the state does not tell about a character. */
interface Memory {
  switchSeconds: number;
  dashStart: Vec3;
}

/** What plays round a character herself: the satellite, a charge, a plunge, a dash and a burst. */
export class Flourishes {
  private readonly memories = new Map<number, Memory>();

  constructor(
    private readonly game: GameView,
    private readonly painter: Painter,
  ) {}

  hear(event: GameEvent): void {
    if (event.type === 'elementSwitched') this.memoryOf(event.actor).switchSeconds = event.tick * TICK_SECONDS;
    if (event.type !== 'moveActive' || !event.move.dashes) return;
    const actor = actorById(this.game.state, event.actor);
    if (actor?.type === 'character') pointOn(this.memoryOf(actor.id).dashStart, actor, 0.5, 0);
  }

  paint(alpha: number): void {
    const { characters } = this.game.state;
    for (let i = 0; i < characters.length; i++) {
      const character = characters[i];
      const memory = this.memoryOf(character.id);
      this.paintSatellite(character, memory.switchSeconds, alpha);
      if (character.state === 'charge') this.painter.hold(CHARGING, this.cueOn(character, alpha));
      if (character.state === 'plunge' && !character.grounded)
        this.painter.hold(PLUNGING, this.cueOn(character, alpha));
      if (character.state === 'burst') this.paintBurst(character, alpha);
      if (character.state === 'dead') this.painter.hold(FALLEN, this.cueOn(character, alpha));
      if (character.action.move?.dashes) this.paintDash(character, memory.dashStart, alpha);
    }
  }

  private paintSatellite(character: Character, switchSeconds: number, alpha: number): void {
    const { painter } = this;
    const age = painter.seconds - switchSeconds;
    if (age < 0 || age >= SATELLITE_SECONDS) return;
    const share = age / SATELLITE_SECONDS;
    pointOn(point, character, lerp(SATELLITE_CLIMB[0], SATELLITE_CLIMB[1], share), alpha);
    const cue = painter.cueAt(point, switchSeconds, character.id);
    cue.endSeconds = switchSeconds + SATELLITE_SECONDS;
    cue.ink = character.element;
    // By the clock rather than its age, so that a quick second switch changes its colour and not its place.
    cue.yaw = painter.seconds * SATELLITE_RADIANS_PER_SECOND;
    const radius = SATELLITE_METRES * lerp(1, 0.55, smoothstep(0.6, 1, share));
    cue.scale = radius;
    painter.hold(SATELLITE_TAIL, cue);
    cue.position.x += Math.sin(cue.yaw) * radius;
    cue.position.z += Math.cos(cue.yaw) * radius;
    cue.scale = lerp(1.6, 1, smoothstep(0, 0.15, share)) * smoothstep(1, 0.8, share);
    painter.hold(SATELLITE, cue);
    cue.scale *= 0.6;
    painter.hold(STINGS[character.element], cue);
  }

  /** It goes by the move's own frames, so that hit-stop holds it and nothing is left if the move is cut short. */
  private paintBurst(character: Character, alpha: number): void {
    const { painter } = this;
    const { move } = character.action;
    const element = elementOfMove(character.rules, move);
    if (!move || !element) return;
    const look = SIGNATURES[character.rules.model] ?? BURSTS[element];
    const ticks = moveTicks(character, alpha);
    const releasedSeconds = (ticks - move.windUpTicks) * TICK_SECONDS;
    const gatheredSeconds = GATHER_SECONDS * Math.min(ticks / move.windUpTicks, 1) + Math.max(releasedSeconds, 0);
    const cue = painter.cueAt(pointOn(point, character, FEET, alpha), painter.seconds - gatheredSeconds, character.id);
    cue.yaw = character.yaw;
    painter.follow(look.gathering, cue);
    cue.startSeconds = painter.seconds - releasedSeconds;
    if (releasedSeconds >= 0) painter.follow(look.release, cue);
  }

  private paintDash(character: Character, start: Vec3, alpha: number): void {
    const { move, stage, frame } = character.action;
    if (!move || stage === 'windUp') return;
    const left = clamp(1 - (frame - move.windUpTicks - move.activeTicks) / DASH_FADE_TICKS, 0, 1);
    if (left === 0) return;
    const cue = this.cueOn(character, alpha);
    cue.scale = left;
    copyVec(cue.end, start);
    this.painter.hold(DASH, cue);
    this.painter.hold(DASHER, cue);
  }

  /** In her middle, since her state began. */
  private cueOn(character: Character, alpha: number): Cue {
    const { tick } = this.game.state;
    const startSeconds = (tick - 1 - character.stateTicks) * TICK_SECONDS;
    const cue = this.painter.cueAt(pointOn(point, character, 0.5, alpha), startSeconds, character.id);
    cue.groundHeight = point.y - character.rules.heightMetres / 2;
    cue.ink = character.enchant ?? 'blink';
    return cue;
  }

  private memoryOf(id: number): Memory {
    const memory = this.memories.get(id) ?? { switchSeconds: -Infinity, dashStart: vec3() };
    this.memories.set(id, memory);
    return memory;
  }
}
