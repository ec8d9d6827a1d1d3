import type { Move } from '../../content/moves.ts';
import { countDown } from '../../core/time.ts';
import { advanceMove, endMove, recoveredFrames, startMove } from '../combat/moves.ts';
import { Button, type Intent } from '../intent.ts';
import type { Character, CharacterState } from '../state.ts';
import type { Site } from '../world/site.ts';
import { beginBurst, isCommitted, sustainBurst } from './burst.ts';
import { switchElement } from './element-switch.ts';
import { isBurstReady } from './energy.ts';
import type { Signals } from './signals.ts';
import { beginSkill, cooldownOf, coolSkills, finishCast, releaseSkill, slotOf } from './skills.ts';
import { softened } from './softened.ts';
import { isAirborne, isTraversing, mayEnter } from './states.ts';
import { pushOf } from './stick.ts';
import { aimMove } from './targeting.ts';

/** After this share of a recovery, the stick can walk out of it. */
const WALK_OUT_SHARE = 0.7;
/** A plunge that has found no ground by then is on a face too steep to land on. */
const LONGEST_PLUNGE_TICKS = 240;
/** States that drop the presses waiting for their turn. */
const DISTRACTIONS: readonly CharacterState[] = ['jump', 'blink', 'climb', 'swim', 'hit', 'stunned', 'dead'];

/** A character's combo, charged and plunging attacks, skills, burst and element. */
export class AttackManager {
  constructor(
    private readonly site: Site,
    private readonly character: Character,
    private readonly signals: Signals,
  ) {
    signals.on('exited', ({ state }) => this.exit(state));
    signals.on('entered', ({ state, previous }) => this.enter(state, previous));
    signals.on(
      'touchedDown',
      () => character.state === 'plunge' && signals.emit({ type: 'wants', state: 'attack', why: 'landed' }),
    );
    site.events.on(
      'moveActive',
      ({ actor }) => actor === character.id && character.state === 'skill' && releaseSkill(site, character),
    );
  }

  /** Notes presses before the control manager runs, so that a jump or blink in the same tick outranks them. */
  listen(intent: Intent): void {
    const { character } = this;
    const { attack, rules } = character;
    coolSkills(character);
    switchElement(this.site, character, intent);
    this.agePresses();
    attack.heldTicks = attack.heldTicks > 0 && intent.held & Button.attack ? attack.heldTicks + 1 : 0;
    if (intent.pressed & Button.attack) {
      attack.attackBufferTicksLeft = rules.bufferTicks + 1;
      // A fresh press means that the button was let go, however briefly.
      attack.heldTicks = character.state === 'charge' ? 0 : 1;
    }
    if (intent.pressed & Button.skill) attack.skillBufferTicksLeft = rules.bufferTicks + 1;
    if (intent.pressed & Button.burst && isBurstReady(character) && !isTraversing(character.state))
      attack.burstBufferTicksLeft = rules.bufferTicks + 1;
  }

  update(intent: Intent): void {
    const { character } = this;
    if (character.state === 'burst') this.playOutBurst(intent);
    if (character.hitStopTicksLeft > 0) return;
    const wanted = this.choose();
    if (wanted && mayEnter(wanted, character.state)) {
      aimMove(this.site, character, intent);
      this.signals.emit({ type: 'wants', state: wanted, why: character.state === 'plunge' ? 'landed' : 'pressed' });
    }
    if (this.hasRunItsCourse(intent))
      this.signals.emit({ type: 'finished', why: character.state === 'charge' ? 'released' : 'ranItsCourse' });
  }

  /** A press waits out a hit-stop or a flinch, an attack's waits for the move under way, and a burst's for the ground. */
  private agePresses(): void {
    const { attack, action, state, grounded, hitStopTicksLeft } = this.character;
    if (hitStopTicksLeft > 0 || state === 'hit') return;
    if (!action.move) attack.attackBufferTicksLeft = countDown(attack.attackBufferTicksLeft);
    if (state !== 'skill' && state !== 'burst') attack.skillBufferTicksLeft = countDown(attack.skillBufferTicksLeft);
    if (grounded) attack.burstBufferTicksLeft = countDown(attack.burstBufferTicksLeft);
  }

  /** Nothing takes over from a burst. Once it has done its work, it makes way for whatever is pressed. */
  private playOutBurst(intent: Intent): void {
    const { character } = this;
    const { attack, control } = character;
    sustainBurst(this.site, character);
    const waiting =
      attack.attackBufferTicksLeft +
      attack.skillBufferTicksLeft +
      control.blinkBufferTicksLeft +
      control.jumpBufferTicksLeft;
    if (!isCommitted(character) && (waiting > 0 || intent.held & Button.guard))
      this.signals.emit({ type: 'finished', why: 'cutShort' });
  }

  private choose(): CharacterState | null {
    const { character } = this;
    const { state, grounded, attack, action, rules } = character;
    if (isAirborne(state) || state === 'glide')
      return attack.attackBufferTicksLeft > 0 && this.hasRoomToPlunge() ? 'plunge' : null;
    if (state === 'plunge') return grounded ? 'attack' : null;
    if (!grounded) return null;
    if (attack.burstBufferTicksLeft > 0 && isBurstReady(character)) return 'burst';
    const mayFollow = !action.move || recoveredFrames(action) >= action.move.cancelTicks;
    const skillIsReady = attack.skillBufferTicksLeft > 0 && cooldownOf(character, slotOf(character)).ticksLeft === 0;
    if (skillIsReady && (state !== 'skill' || mayFollow)) return 'skill';
    if (state === 'charge') return attack.heldTicks >= rules.charged.holdTicks ? 'attack' : null;
    if (!mayFollow) return null;
    if (attack.attackBufferTicksLeft > 0) return 'attack';
    return attack.heldTicks > rules.charged.holdTicks / 2 ? 'charge' : null;
  }

  private hasRoomToPlunge(): boolean {
    const { position, rules, control } = this.character;
    const ground = this.site.terrain.groundBelow(position.x, position.y, position.z);
    return !control.sliding && position.y - ground >= rules.plunge.minHeightMetres;
  }

  /** Plays this tick of whatever is under way, and says whether it is over. */
  private hasRunItsCourse(intent: Intent): boolean {
    const { character } = this;
    const { state, attack, action, rules, stats } = character;
    if (state === 'charge') return attack.heldTicks === 0;
    if (state === 'plunge') return character.stateTicks > LONGEST_PLUNGE_TICKS;
    const { move } = action;
    if (!move) return false;
    const isPoised =
      state === 'skill' && action.stage === 'windUp' && action.frame + stats.values.attackSpeed >= move.windUpTicks;
    if (isPoised && intent.held & Button.skill && attack.aimedTicks < rules.skills.aimTicks) {
      attack.aimedTicks += 1;
      return false;
    }
    if (advanceMove(this.site, character, stats.values.attackSpeed)) return true;
    return (
      !isCommitted(character) &&
      pushOf(intent) > 0 &&
      attack.heldTicks === 0 &&
      recoveredFrames(action) >= move.recoveryTicks * WALK_OUT_SHARE
    );
  }

  private exit(state: CharacterState): void {
    endMove(this.character);
    if (state === 'skill' || state === 'burst') finishCast(this.site, this.character);
  }

  private enter(state: CharacterState, previous: CharacterState): void {
    const { character, site } = this;
    const { rules } = character;
    const continuesCombo = state === 'attack' && previous !== 'charge' && previous !== 'plunge';
    character.comboStep = continuesCombo ? (character.comboStep % rules.combo.length) + 1 : 0;
    this.spendPresses(state, continuesCombo);
    if (state === 'skill') beginSkill(site, character);
    else if (state === 'burst') beginBurst(site, character);
    else if (continuesCombo) this.startAttack(rules.combo[character.comboStep - 1]);
    else if (state === 'attack') this.startAttack(previous === 'charge' ? rules.charged.move : rules.plunge.move);
  }

  private spendPresses(state: CharacterState, continuesCombo: boolean): void {
    const { attack } = this.character;
    const dropsAll = DISTRACTIONS.includes(state) || state === 'skill' || state === 'burst';
    if (dropsAll) attack.skillBufferTicksLeft = 0;
    if (dropsAll || state === 'attack' || state === 'plunge') attack.attackBufferTicksLeft = 0;
    if (dropsAll || (state === 'attack' && !continuesCombo)) attack.heldTicks = 0;
    if (state === 'burst' || state === 'dead' || isTraversing(state)) attack.burstBufferTicksLeft = 0;
  }

  /** A companion's plain attacks must not spoil the player's reaction, or knock her target out of her combo. */
  private startAttack(move: Move): void {
    const { character, site } = this;
    startMove(site, character, character.id === site.state.heroId ? move : softened(move));
  }
}
