import { angleBetween, cos, length2, radians, sin } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { isWithin } from '../../core/unboxed.ts';
import { flatDistance, vec3, yawTowards } from '../../core/vector.ts';
import { STRATEGY_TABLE } from '../character/strategies/index.ts';
import type { Stroll } from '../character/strategies/mind.ts';
import { isResting } from '../character/strategies/spline.ts';
import { play } from '../combat/body.ts';
import { createIntent, type Intent } from '../intent.ts';
import { type Character, heroOf } from '../state.ts';
import type { Systems } from '../world/systems.ts';
import { moveVillager } from './body.ts';
import { runErrand } from './errands.ts';
import { addVillager } from './people.ts';
import type { Villager } from './state.ts';

/** Beyond this a villager is not simulated. None is drawn from so far. */
export const STIR_METRES = 80;
const HEARING_METRES = 24;
/** A stroller stands by for a hero who could speak to it and is going no faster than this, but not for ever. */
const HEED = { metresPerSecond: 3, ticks: toTicks(5) };
const GREETING = { metres: 5.5, radians: radians(70), ticks: toTicks(1.8), restTicks: toTicks(45) };
/** The smith steps this far to her left, away from the camera, while the hero has the anvil. */
const ASIDE_METRES = 1.4;

const standing = createIntent();

/** The villagers: what each attends to, and what it is seen to do. */
export class Village {
  /** The smith who has stepped aside. */
  private watcher: Villager | null = null;

  constructor(readonly site: Systems) {
    for (const { kind } of site.level.village.people) addVillager(site, kind);
  }

  update(player: Intent): void {
    const { state } = this.site;
    const { people } = state.village;
    const hero = heroOf(state);
    const { viewYaw } = player;
    for (let i = 0; i < people.length; i++) {
      const errand = runErrand(this.site, people[i], hero, viewYaw);
      if (isWithin(people[i].position, hero.position, STIR_METRES)) this.tend(people[i], hero, player, errand);
    }
  }

  private tend(villager: Villager, hero: Character, player: Intent, errand: Intent | null): void {
    const { site } = this;
    const { state } = site;
    if (villager.manner.deed === 'smithy') this.lendAnvil(villager, hero);
    const isTalking = state.village.partnerId === villager.id && villager !== this.watcher;
    const isWaving = !isTalking && (!errand || villager.state === 'idle') && this.greet(villager, hero);
    const isWatching = villager === this.watcher && isResting(villager) && villager.state === 'idle';
    const attends = isTalking || isWaving || isWatching || (!errand && this.heeds(villager, hero));
    if (isTalking) site.probe?.note(villager, 'aim', 'talk', 'spokenTo');
    else if (isWaving) site.probe?.note(villager, 'aim', 'wave', 'heroInFront');
    else if (isWatching) site.probe?.note(villager, 'aim', 'watch', 'anvilLent');
    else if (attends) site.probe?.note(villager, 'aim', 'stand by', 'couldBeSpokenTo');
    else if (errand)
      site.probe?.note(villager, 'aim', villager.errand, villager.errand === 'homing' ? 'errandOver' : 'errand');
    standing.held = errand?.held ?? 0;
    standing.viewYaw = yawTowards(villager.position, hero.position);
    moveVillager(
      site,
      villager,
      attends ? standing : (errand ?? STRATEGY_TABLE[villager.strategy](villager, player, site)),
    );

    const atRest = !attends && !errand && isResting(villager) && villager.state === 'idle';
    const pastime = atRest ? (villager.mind.stroll as Stroll).pastime : 'locomotion';
    const { talk } = state.quests;
    const speaks = isTalking && (talk?.lines[talk.index]?.speaker ?? villager.kind) === villager.kind;
    if (isTalking) villager.greetTick = state.tick + GREETING.restTicks;
    this.animate(villager, speaks ? 'talk' : isWaving ? 'wave' : pastime, hero);
  }

  private lendAnvil(smith: Villager, hero: Character): void {
    const lends = hero.strategy === 'hammer';
    if (lends === (this.watcher === smith)) return;
    const { spot, yaw } = smith.mind.stroll as Stroll;
    const metres = lends ? -ASIDE_METRES : ASIDE_METRES;
    spot.x -= cos(yaw) * metres;
    spot.z += sin(yaw) * metres;
    this.watcher = lends ? smith : null;
    smith.state = 'walk';
  }

  /** Waves to a hero who comes up in front, once in a while. Returns whether it is waving. */
  private greet(villager: Villager, hero: Character): boolean {
    const { state, events } = this.site;
    const { id, kind, position, yaw, animation } = villager;
    if (villager.manner.deed === 'none') return false;
    if (animation.clip === 'wave') return villager.stateTicks < GREETING.ticks;
    if (state.tick < villager.greetTick || state.activity !== null || hero.battleTicksLeft > 0) return false;
    if (flatDistance(position, hero.position) > GREETING.metres) return false;
    if (angleBetween(yawTowards(position, hero.position), yaw) > GREETING.radians) return false;
    villager.greetTick = state.tick + GREETING.restTicks;
    events.emit({ type: 'greeted', tick: state.tick, actor: id, kind, position: { ...position } });
    return true;
  }

  private heeds(villager: Villager, { velocity }: Character): boolean {
    const isOffered = this.site.state.party.promptId === villager.id;
    villager.heededTicks = isOffered ? villager.heededTicks + 1 : 0;
    if (!isOffered || isResting(villager)) return false;
    return villager.heededTicks < HEED.ticks && length2(velocity.x, velocity.z) < HEED.metresPerSecond;
  }

  /** Work and a wave are timed here, because they are heard. The view keeps the time of the other clips. */
  private animate(villager: Villager, clip: string, hero: Character): void {
    const { state, events } = this.site;
    const { id, kind, position, yaw, animation, manner } = villager;
    if (clip !== animation.clip) {
      play(villager, clip);
      villager.stateTicks = 0;
    }
    villager.stateTicks += 1;
    if (clip === 'wave') animation.phase = villager.stateTicks / GREETING.ticks;
    if (clip !== 'work') return;
    animation.phase = villager.stateTicks / manner.work.ticks;
    if (!manner.work.beats.includes(villager.stateTicks % manner.work.ticks)) return;
    if (flatDistance(position, hero.position) > HEARING_METRES) return;
    const [ahead, up] = manner.work.at;
    const struck = vec3(position.x + sin(yaw) * ahead, position.y + up, position.z + cos(yaw) * ahead);
    events.emit({ type: 'villagerWorked', tick: state.tick, actor: id, kind, position: struck });
  }
}
