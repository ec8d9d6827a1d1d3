import type { GameEvent } from '../../../sim/events.ts';
import { bodyScale, MIDDLE } from '../bodies.ts';
import * as blows from '../looks/blows.ts';
import { WEAK_POINT_HIT } from '../looks/bosses.ts';
import { SHIELD_CLANG } from '../looks/monsters.ts';
import { ARC, BLASTS, REACTIONS } from '../looks/reactions.ts';
import { CHAIN } from '../looks/skills.ts';
import type { Effect } from '../paint/recipe.ts';
import type { Stager, Staging } from '../stager.ts';
import type { Heard } from './heard.ts';

/** A reaction's shape grows with its bearer, to stand out from behind it, up to this. */
const LARGEST_REACTION = 2.4;

const staging: Staging = { yaw: 0, ink: 'physical' };

/** Hits, blocks and reactions. */
export class Blows {
  /** The latest reaction. Its hit follows it at once. */
  private readonly reacted = { target: 0, tick: -1 };

  constructor(private readonly stager: Stager) {}

  hear(event: GameEvent): void {
    const { stager } = this;
    const { tick } = event;
    switch (event.type) {
      case 'damaged':
        this.damaged(event);
        break;
      case 'blocked':
        this.blocked(event);
        break;
      case 'parried':
        stager.show(blows.PARRY, event.position, tick);
        break;
      case 'poiseBroken':
        stager.showOn(blows.POISE_BREAK, event.target, MIDDLE, tick);
        break;
      case 'reaction':
        this.reaction(event);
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
    }
  }

  private blocked({ source, target, position, tick }: Heard<'blocked' | 'parried'>): void {
    const { stager } = this;
    const look = stager.actor(target)?.type === 'monster' ? SHIELD_CLANG : blows.BLOCK;
    stager.show(stager.isCompanion(source) ? blows.GLANCE : look, position, tick);
  }

  private blast({ reaction, source, position, radiusMetres, tick }: Heard<'blast'>): void {
    const look = BLASTS[reaction];
    if (!look) return;
    const scale = (radiusMetres / look.radiusMetres) * this.stager.shareOf(source);
    this.stager.show(look.effect, position, tick, { scale });
  }

  private reaction({ name, source, target, position, tick }: Heard<'reaction'>): void {
    const bearer = name === 'hyperbloom' || name === 'burgeon' ? undefined : this.stager.actor(target);
    const scale = bearer ? Math.min(Math.sqrt(bodyScale(bearer)), LARGEST_REACTION) : 1;
    this.stager.show(REACTIONS[name], position, tick, { scale: scale * this.stager.shareOf(source) });
    this.reacted.target = target;
    this.reacted.tick = tick;
  }

  private damaged(event: Heard<'damaged'>): void {
    const { stager } = this;
    const { position, tick, element } = event;
    if (event.reaction && element) {
      stager.show(blows.STINGS[element], position, tick);
      return;
    }
    if (stager.isCompanion(event.source) || stager.isCompanion(event.target)) {
      stager.show(blows.GLANCE, position, tick, { ink: element ?? 'physical' });
      return;
    }
    const hurtsParty = stager.actor(event.target)?.team === 'party';
    const reacted = this.reacted.target === event.target && this.reacted.tick === tick;
    staging.yaw = event.direction;
    staging.ink = element ?? (hurtsParty ? 'hurt' : 'physical');
    if (event.weakPoint) stager.show(WEAK_POINT_HIT, position, tick);
    else if (event.critical && !reacted) stager.show(blows.CRITICAL, position, tick);
    if (event.stopsCamera && !reacted) stager.show(blows.HEAVY, position, tick, staging);
    stager.show(reacted ? blows.GLANCE : hitLook(event, hurtsParty), position, tick, staging);
  }
}

function hitLook({ element }: Heard<'damaged'>, hurtsParty: boolean): Effect {
  if (!hurtsParty) return blows.HITS[element ?? 'physical'];
  return element ? blows.STINGS[element] : blows.HERO_HURT;
}
