import { angleBetween, atan2, cos, length2, radians, wrapAngle } from '../../core/maths.ts';
import { countDown, TICK_SECONDS } from '../../core/time.ts';
import { alongYaw, copyVec, dot, flatDistance, setVec, vec3 } from '../../core/vector.ts';
import { Button, type Intent } from '../intent.ts';
import type { Mover } from '../physics/mover.ts';
import type { Reason } from '../probe.ts';
import type { Character } from '../state.ts';
import type { Site } from '../world/site.ts';
import { CEILING_UP, Crawl } from './crawl.ts';
import { findLedge, haul } from './ledge.ts';
import type { Legs } from './legs.ts';
import type { Signals } from './signals.ts';
import { spendStamina } from './stamina.ts';
import { mayEnter } from './states.ts';
import { headingOf, pushOf } from './stick.ts';
import { beginFeat } from './traversal.ts';
import { depthOf, FLOAT_METRES } from './water.ts';

/** A push counts if it is this firm and this square to a face this near. The lift clears the ground before it. */
const PUSH = { least: 0.3, angle: radians(52), metres: 0.14, liftMetres: 0.12 };
/** Shares of her speed that she makes good. On foot a face is felt for below the first; in a corner, any angle will do. */
const HEADWAY = { hindered: 0.75, cornered: 0.2 };
/** A jump keeps rising past a face until it has slowed to this. */
const GRAB_METRES_PER_SECOND = 2.5;
/** There must be rock for her hands: at this height, within this reach, and this far to one side, as a post has not. */
const HANDS = { heightMetres: 0.95, reachMetres: 1.3, asideMetres: 0.2 };
const MANTLE = { riseMetres: 1.45, ticks: 40 };
const VAULT_TICKS = { least: 14, perMetre: 11 };
/** She stands up on a slope this much gentler than the steepest that she can walk, so the two do not alternate. */
const STANDING_MARGIN_DEGREES = 4;
/** A shelf is passed over if the face goes on within this distance. */
const SHELF_METRES = 0.75;
const LOST_TICKS = 6;
const REGRIP_TICKS = 30;
/** Turning the stick this far from the push that took hold gives it its usual meaning. */
const STEERED = radians(35);
/** With the stick further than this from up, a jump kicks off the face. */
const KICK = { angle: radians(130), metresPerSecond: 4.5 };
const LET_GO_METRES_PER_SECOND = 1.2;
const SUBMERGED_METRES = FLOAT_METRES + 0.12;

const [way, point, normal] = [vec3(), vec3(), vec3()];

/** The control manager's climbing: taking hold, moving over a face, leaping, and getting over the top. */
export class Climb {
  private readonly crawl: Crawl;

  constructor(
    private readonly site: Site,
    private readonly character: Character,
    private readonly signals: Signals,
    private readonly legs: Legs,
    private readonly mover: Mover,
  ) {
    this.crawl = new Crawl(site, character, mover.grip);
  }

  /** After a move in any other state: takes hold of a face that she is pushing into. */
  offer(intent: Intent): void {
    const { character, mover } = this;
    const { traversal, rules, state, grounded } = character;
    traversal.regripTicksLeft = countDown(traversal.regripTicksLeft);
    traversal.pushTicks = this.mayClimb() && this.pushesIntoFace(intent) ? traversal.pushTicks + 1 : 0;
    const onFoot = grounded || state === 'walk' || state === 'run' || state === 'sprint';
    if (traversal.pushTicks < (onFoot ? rules.climb.pushTicks / 2 : 1)) return;
    if (findLedge(mover.grip, character, normal, rules.climb.vaultMetres)) {
      this.takeHold(intent);
      const rise = traversal.ledge.y - character.position.y;
      beginFeat(character, 'vault', VAULT_TICKS.least + Math.round(rise * VAULT_TICKS.perMetre));
    } else if ((!onFoot || traversal.pushTicks >= rules.climb.pushTicks) && this.hasHandhold()) this.takeHold(intent);
  }

  update(intent: Intent): void {
    const { character } = this;
    const { traversal } = character;
    if (traversal.feat === 'mantle' || traversal.feat === 'vault') this.getOver(intent);
    else if (intent.pressed & Button.blink) this.letGo('released');
    else if (traversal.feat === 'leap') this.fly();
    else if (character.stamina === 0) this.letGo('winded');
    else this.clamber(intent);
  }

  private mayClimb(): boolean {
    const { state, battleTicksLeft, traversal, velocity } = this.character;
    // A shrine's vine is climbed straight after the skill that grew it.
    const isCalm = battleTicksLeft === 0 || (this.site.level.climbing === 'props' && this.character.targetId === 0);
    const isRested = traversal.regripTicksLeft === 0 && isCalm && traversal.feat === 'none';
    return (
      this.site.level.climbing !== false && isRested && mayEnter('climb', state) && velocity.y < GRAB_METRES_PER_SECOND
    );
  }

  /** Leaves the face's normal in `normal`. */
  private pushesIntoFace(intent: Intent): boolean {
    const { position, previousPosition, velocity, grounded, rules, traversal } = this.character;
    const { grip } = this.mover;
    if (pushOf(intent) < PUSH.least) return false;
    const headway = flatDistance(position, previousPosition) / (length2(velocity.x, velocity.z) * TICK_SECONDS);
    if (grounded && traversal.pushTicks === 0 && headway > HEADWAY.hindered) return false;
    const heading = headingOf(intent, 0);
    copyVec(point, position).y += grounded ? PUSH.liftMetres : 0;
    if (grip.reach(point, alongYaw(way, heading), grounded ? PUSH.metres * 2 : PUSH.metres, 'vault') === null)
      return false;
    copyVec(normal, grip.normal);
    const isSteep = normal.y < cos(radians(rules.slopeLimitDegrees)) && normal.y > CEILING_UP;
    const isSquare = -dot(way, normal) >= cos(PUSH.angle) * length2(normal.x, normal.z);
    return isSteep && (isSquare || headway < HEADWAY.cornered);
  }

  private hasHandhold(): boolean {
    if (this.character.control.winded || !this.feelsFace(0)) return false;
    return this.feelsFace(HANDS.asideMetres) || this.feelsFace(-HANDS.asideMetres);
  }

  private feelsFace(asideMetres: number): boolean {
    const { x, y, z } = this.character.position;
    const aside = asideMetres / length2(normal.x, normal.z);
    setVec(point, x + normal.z * aside, y + HANDS.heightMetres, z - normal.x * aside);
    setVec(way, -normal.x, -normal.y, -normal.z);
    return this.mover.grip.probe(point, way, HANDS.reachMetres) !== null;
  }

  private takeHold(intent: Intent): void {
    const { character, site } = this;
    const { traversal } = character;
    copyVec(traversal.contact, normal);
    copyVec(traversal.face, normal);
    traversal.heldAngle = wrapAngle(headingOf(intent, 0) - intent.viewYaw);
    traversal.pushTicks = 0;
    traversal.lostTicks = 0;
    setVec(character.velocity, 0, 0, 0);
    this.legs.lift();
    this.signals.emit({ type: 'wants', state: 'climb', why: 'handhold' });
    site.events.emit({ type: 'gripped', tick: site.state.tick, actor: character.id });
  }

  /**
   * Where the stick points on the face, from straight up towards her left. Up the screen is up, wherever the view
   * looks; so is the push that took hold, for as long as it is kept.
   */
  private readAngle(intent: Intent): number {
    const { traversal } = this.character;
    const angle = wrapAngle(headingOf(intent, intent.viewYaw) - intent.viewYaw);
    if (pushOf(intent) === 0 || angleBetween(angle, traversal.heldAngle) > STEERED) traversal.heldAngle = 0;
    return wrapAngle(angle - traversal.heldAngle);
  }

  private clamber(intent: Intent): void {
    const { character } = this;
    const { climb } = character.rules;
    const angle = this.readAngle(intent);
    const push = pushOf(intent);
    if (intent.pressed & Button.jump) {
      if (Math.abs(angle) > KICK.angle) this.kickOff();
      else this.leap(angle);
      return;
    }
    if (push > 0) spendStamina(character, climb.staminaPerSecond * push * TICK_SECONDS);
    this.advance(angle, climb.metresPerSecond * character.stats.values.moveSpeed * push * TICK_SECONDS);
  }

  private leap(angle: number): void {
    const { character, site } = this;
    const { leap } = character.rules.climb;
    spendStamina(character, leap.stamina);
    character.traversal.leapAngle = angle;
    beginFeat(character, 'leap', leap.ticks);
    site.events.emit({ type: 'leapt', tick: site.state.tick, actor: character.id });
  }

  private fly(): void {
    const { traversal, rules } = this.character;
    const { featTicks, featTotalTicks, leapAngle } = traversal;
    const share = leapCovered((featTicks + 1) / featTotalTicks) - leapCovered(featTicks / featTotalTicks);
    traversal.featTicks += 1;
    if (traversal.featTicks >= featTotalTicks) traversal.feat = 'none';
    this.advance(leapAngle, rules.climb.leap.metres * share);
  }

  private advance(angle: number, metres: number): void {
    const { character, crawl, mover } = this;
    const { traversal } = character;
    const rises = metres > 0 && cos(angle) > PUSH.least;
    if (metres > 0) traversal.lostTicks = crawl.move(angle, metres) ? 0 : traversal.lostTicks + 1;
    crawl.face();
    if (rises && findLedge(mover.grip, character, traversal.face, MANTLE.riseMetres))
      beginFeat(character, 'mantle', MANTLE.ticks);
    else if (depthOf(this.site, character) > SUBMERGED_METRES)
      this.signals.emit({ type: 'wants', state: 'swim', why: 'deepWater' });
    else if (traversal.lostTicks > LOST_TICKS || (metres > 0 && cos(angle) < 0 && this.hangsUnder()))
      this.letGo('lostHold');
    else if (rises ? this.hasToppedOut() : traversal.feat === 'none' && this.hasFooting()) this.stand();
  }

  private hangsUnder(): boolean {
    return this.character.traversal.contact.y < CEILING_UP;
  }

  private hasToppedOut(): boolean {
    const { position, rules, traversal, yaw } = this.character;
    if (traversal.contact.y < cos(radians(rules.slopeLimitDegrees - STANDING_MARGIN_DEGREES))) return false;
    copyVec(point, position).y += HANDS.heightMetres;
    return this.mover.grip.probe(point, alongYaw(way, yaw), SHELF_METRES) === null;
  }

  private hasFooting(): boolean {
    const { character, mover } = this;
    mover.feel(character.position);
    return mover.footing.kind === 'firm' && depthOf(this.site, character) < FLOAT_METRES;
  }

  private getOver(intent: Intent): void {
    const { character } = this;
    const { traversal, rules } = character;
    traversal.featTicks += 1;
    haul(this.mover.grip, character);
    copyVec(traversal.contact, traversal.face);
    this.crawl.face();
    if (traversal.featTicks < traversal.featTotalTicks) return;
    setVec(character.velocity, intent.moveX * rules.speeds.walk, 0, intent.moveZ * rules.speeds.walk);
    this.stand();
  }

  private stand(): void {
    this.legs.alight();
    this.signals.emit({ type: 'finished', why: 'footing' });
  }

  private letGo(why: Reason): void {
    const { traversal, velocity } = this.character;
    const { x, z } = traversal.face;
    traversal.regripTicksLeft = REGRIP_TICKS;
    setVec(velocity, x * LET_GO_METRES_PER_SECOND, 0, z * LET_GO_METRES_PER_SECOND);
    this.signals.emit({ type: 'finished', why });
  }

  private kickOff(): void {
    const { character } = this;
    const { traversal, velocity } = character;
    const { x, z } = traversal.face;
    traversal.regripTicksLeft = REGRIP_TICKS;
    character.yaw = atan2(x, z);
    setVec(velocity, x * KICK.metresPerSecond, 0, z * KICK.metresPerSecond);
    this.signals.emit({ type: 'wants', state: 'jump', why: 'pressed' });
  }
}

/** The share of a leap's time in which she gathers herself. */
const GATHER_SHARE = 0.18;

/** How much of a leap's way has been covered after a share of its time. */
function leapCovered(time: number): number {
  const flown = Math.max(time - GATHER_SHARE, 0) / (1 - GATHER_SHARE);
  return flown * (2 - flown);
}
