import { toTicks } from '../../core/time.ts';
import { copyVec, type Vec3, vec3 } from '../../core/vector.ts';
import { isCommitted } from '../character/burst.ts';
import type { Driver } from '../character/driver.ts';
import { charge, setEnergy } from '../character/energy.ts';
import type { Displacement } from '../character/events.ts';
import { restoreStamina } from '../character/stamina.ts';
import { isFree } from '../character/states.ts';
import { Button, createIntent, type Intent } from '../intent.ts';
import type { Physics } from '../physics/physics.ts';
import { actorById, type Character, heroOf } from '../state.ts';
import { fixtureOffers } from '../world/fixtures.ts';
import type { Site } from '../world/site.ts';
import { findPlaceBy, isLeftBehind } from './catch-up.ts';
import type { PartyCommand } from './commands.ts';
import { passControl, setOwnStrategy, setStrategy, switchTactics, weighAutoBattle } from './control.ts';
import { isCalmRound, isOnAuto, isPartyFallen, isStanding, nextInLine } from './members.ts';
import { muster } from './muster.ts';
import { Prompts } from './prompts.ts';
import { isDozing, recruit, watch } from './recruiting.ts';
import { keepCompany, listenIn, peopleOffers } from './speaking.ts';

/** The view stays on a fighter who has fallen for this long, before control passes on. */
const MOURNING_TICKS = toTicks(0.8);
const LOOK_ROUND_TICKS = 15;
/** A companion who catches up arrives this far behind its post, which is behind the camera. */
const UNSEEN_METRES = 6;
const GETTING_UP = { hpShare: 0.35, calmMetres: 25 };

const feet = vec3();
const standing = createIntent();

/** The fighters of a level: who is played, who follows, and what becomes of the fallen. */
export class Party {
  readonly prompts: Prompts;
  private readonly drivers: Driver[];

  constructor(
    private readonly site: Site,
    physics: Physics,
  ) {
    this.drivers = muster(site, physics);
    this.prompts = new Prompts(site.state);
    this.prompts.add(peopleOffers(site));
    this.prompts.add(fixtureOffers(site));
    site.events.on('damaged', ({ source, reaction }) => reaction === null && this.chargeForHit(source));
    site.events.on('reaction', ({ target }) => this.chargeForReaction(target));
  }

  update(intent: Intent): void {
    const { site, drivers } = this;
    const { activity } = site.state;
    if (activity === null) this.readOrders(intent);
    weighAutoBattle(site);
    standing.viewYaw = intent.viewYaw;
    const leader = heroOf(site.state);
    this.offerInteraction(leader, this.driverOf(leader).tick(activity === 'dialogue' ? standing : intent));
    keepCompany(site.state, leader);
    for (let i = 0; i < drivers.length; i++) if (drivers[i].character !== leader) this.tend(drivers[i], leader, intent);
    if (leader.state === 'dead') this.mourn(leader);
  }

  /** Moves the one being played, and the rest of the party with her. */
  teleport(place: Vec3, cause: Displacement = 'command'): void {
    const leader = heroOf(this.site.state);
    this.driverOf(leader).teleport(place, cause);
    for (const driver of this.drivers) {
      const { character } = driver;
      if (character === leader || character.membership === 'waiting') continue;
      character.yaw = leader.yaw;
      driver.teleport(findPlaceBy(this.site, character, leader, leader.yaw, 0, feet) ? feet : place, cause);
    }
  }

  /** Brings a companion to the one being played at once, if there is a place by her. */
  recall(character: Character): void {
    const leader = heroOf(this.site.state);
    if (character.membership === 'member' && findPlaceBy(this.site, character, leader, leader.yaw + Math.PI, 0, feet))
      this.driverOf(character).teleport(feet, 'catchUp');
  }

  /** A command that is refused throws before it changes anything. */
  obey(command: PartyCommand): void {
    const { site } = this;
    if (command.type === 'energy') setEnergy(site, heroOf(site.state), command.amount);
    else if (command.type === 'recruit') recruit(site, this.waitingNamed(command.kind));
    else if (site.state.activity !== null) throw new Error('Finish what you are doing first');
    else if (command.type === 'swap') this.swapTo(this.memberNamed(command.id));
    else {
      const member = this.memberNamed(command.id);
      if (member.id === site.state.heroId) setOwnStrategy(site, command.strategy);
      else if (command.strategy === 'playable') this.swapTo(member);
      else setStrategy(site, member, command.strategy);
    }
  }

  /** The party's buttons work whatever the strategy of the one being played. */
  private readOrders({ pressed }: Intent): void {
    const { site } = this;
    const { state } = site;
    if (pressed & Button.swap) state.party.nextId = nextInLine(state)?.id ?? 0;
    if (state.party.nextId !== 0) this.swapIfFree();
    if (pressed & Button.auto) setOwnStrategy(site, isOnAuto(state) ? 'playable' : 'offensive');
    if (pressed & Button.tactics) switchTactics(site);
  }

  private swapTo(member: Character): void {
    if (!isStanding(member)) throw new Error(`The ${member.kind} has fallen, and gets up after the battle`);
    this.site.state.party.nextId = member.id;
    this.swapIfFree();
  }

  private swapIfFree(): void {
    const { state } = this.site;
    if (isCommitted(heroOf(state))) return;
    const next = actorById(state, state.party.nextId) as Character;
    state.party.nextId = 0;
    if (isStanding(next)) passControl(this.site, next);
  }

  private offerInteraction(leader: Character, { pressed }: Intent): void {
    const { prompts, site } = this;
    prompts.choose(isFree(leader.state) && site.state.activity === null ? leader : null);
    if (!(pressed & Button.interact) || !prompts.isOffering) return;
    this.driverOf(leader).gesture('interact');
    prompts.use();
  }

  private tend(driver: Driver, leader: Character, player: Intent): void {
    const { site } = this;
    const { character } = driver;
    if (isDozing(character, leader)) return;
    restoreStamina(character);
    driver.tick(player);
    listenIn(site.state, character);
    if (character.membership === 'waiting') watch(character, leader);
    else if ((site.state.tick + character.id) % LOOK_ROUND_TICKS !== 0 || leader.state === 'dead') return;
    else if (character.state === 'dead') this.getUpIfCalm(driver, leader);
    else if (character.strategy !== 'idle' && isLeftBehind(site, character, leader, player.viewYaw))
      this.catchUp(driver, leader, player.viewYaw);
  }

  private catchUp(driver: Driver, leader: Character, viewYaw: number): void {
    const { character } = driver;
    if (!findPlaceBy(this.site, character, leader, viewYaw, UNSEEN_METRES, feet)) return;
    character.yaw = leader.yaw;
    driver.teleport(feet, 'catchUp');
    copyVec(character.control.safePosition, leader.control.safePosition);
  }

  private getUpIfCalm(driver: Driver, leader: Character): void {
    const { state, events } = this.site;
    const { character } = driver;
    if (leader.battleTicksLeft > 0 || character.stateTicks < character.rules.respawnTicks) return;
    if (!isCalmRound(this.site, leader, GETTING_UP.calmMetres)) return;
    driver.revive(GETTING_UP.hpShare);
    driver.gesture('wake');
    events.emit({ type: 'gotUp', tick: state.tick, actor: character.id });
  }

  /** Control passes to the next who stands. With nobody left, all wake at the waystone. */
  private mourn(leader: Character): void {
    const { site } = this;
    const { state, events } = site;
    const { party } = state;
    if (!isPartyFallen(state)) {
      party.fallenTicks = 0;
      if (leader.stateTicks < MOURNING_TICKS) return;
      const wasOnAuto = isOnAuto(state);
      passControl(site, nextInLine(state) as Character);
      if (wasOnAuto) setOwnStrategy(site, 'offensive');
      return;
    }
    if (party.fallenTicks === 0) events.emit({ type: 'partyFell', tick: state.tick });
    party.fallenTicks += 1;
    if (party.fallenTicks >= leader.rules.respawnTicks) this.wake(leader);
  }

  private wake(leader: Character): void {
    const { state, events, landmarks } = this.site;
    const members = this.drivers.filter(({ character }) => character.membership === 'member');
    state.party.fallenTicks = 0;
    for (const driver of members) driver.revive(1);
    leader.yaw = landmarks.waking.yaw;
    this.teleport(landmarks.waking.position, 'respawn');
    for (const driver of members) {
      driver.gesture('wake');
      events.emit({ type: 'respawned', tick: state.tick, target: driver.character.id });
    }
    events.emit({ type: 'partyWoke', tick: state.tick });
  }

  private chargeForHit(sourceId: number): void {
    const source = actorById(this.site.state, sourceId);
    if (source?.type === 'character') charge(this.site, source, 'hit');
  }

  private chargeForReaction(targetId: number): void {
    const { state } = this.site;
    if (actorById(state, targetId)?.type !== 'monster') return;
    for (let i = 0; i < state.characters.length; i++)
      if (isStanding(state.characters[i])) charge(this.site, state.characters[i], 'reaction');
  }

  private driverOf(character: Character): Driver {
    return this.drivers[this.site.state.characters.indexOf(character)];
  }

  private memberNamed(id: number): Character {
    const actor = actorById(this.site.state, id);
    if (!actor) throw new Error(`There is no actor with the id ${id}`);
    if (actor.type !== 'character') throw new Error(`Actor ${id} is a monster, which has no strategy`);
    if (actor.membership === 'waiting') throw new Error(`The ${actor.kind} has not been recruited`);
    return actor;
  }

  private waitingNamed(kind: string): Character {
    const waiting = this.site.state.characters.filter(({ membership }) => membership === 'waiting');
    const character = waiting.find((each) => each.kind === kind);
    if (character) return character;
    const known = waiting.map((each) => each.kind).join(', ') || 'none';
    throw new Error(`No "${kind}" waits to be recruited here. There are: ${known}`);
  }
}
