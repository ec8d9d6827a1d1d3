import { TAU, wrapAngle } from '../../core/maths.ts';
import { changeState, type StateHooks } from '../../core/state-machine.ts';
import { countDown, TICK_SECONDS, TICKS_PER_SECOND } from '../../core/time.ts';
import { heal, play, tendBody } from '../combat/body.ts';
import { GRAVITY, speedToRise } from '../combat/impact.ts';
import type { Reason } from '../probe.ts';
import type { Character, CharacterState } from '../state.ts';
import type { Site } from '../world/site.ts';
import type { Gesture, Signals } from './signals.ts';
import { isFree, isSliding, isTraversing, mayEnter, playsMove } from './states.ts';

/** Moves play their own clips, and a blink's depends on its direction. */
const CLIPS: Record<Exclude<CharacterState, 'attack' | 'skill' | 'burst' | 'blink'>, string> = {
  idle: 'locomotion',
  walk: 'locomotion',
  run: 'locomotion',
  sprint: 'locomotion',
  jump: 'jump',
  fall: 'fall',
  charge: 'chargeUp',
  plunge: 'plunge',
  guard: 'guard',
  climb: 'climb',
  glide: 'glide',
  swim: 'swim',
  hit: 'hit',
  stunned: 'stunned',
  dead: 'dead',
};
/** By quarter turns from the facing. Yaw grows towards a character's left. */
const BLINK_CLIPS = ['blinkFront', 'blinkLeft', 'blinkBack', 'blinkRight'];
const GESTURE_TICKS: Record<Gesture, number> = { land: 18, block: 16, parry: 22, wake: 70, interact: 36 };
const DYING_TICKS = 70;
const SLIDE_LINGERS_TICKS = 10;
const BATTLE_STATES: readonly CharacterState[] = ['attack', 'charge', 'plunge', 'skill', 'burst', 'guard'];

function endsBattle(state: CharacterState): boolean {
  return state === 'sprint' || isTraversing(state);
}

/** Owns a character's state machine and battle stance, and says what to animate. */
export class CharacterManager implements StateHooks<CharacterState> {
  constructor(
    private readonly site: Site,
    private readonly character: Character,
    private readonly signals: Signals,
  ) {
    signals.on('wants', ({ state, why }) => this.request(state, why));
    signals.on('finished', ({ why }) => this.settle(why));
    signals.on('gesture', ({ clip }) => this.gesture(clip));
    site.events.on('staggered', ({ target, stunTicks }) => target === character.id && this.reel(stunTicks));
    site.events.on('died', ({ target }) => target === character.id && this.request('dead', 'killed'));
    site.events.on('damaged', ({ target, source }) => target === character.id && source !== 0 && this.rouse());
  }

  /** Runs before the other two managers. */
  startTick(): void {
    const { character } = this;
    tendBody(this.site, character);
    if (character.hitStopTicksLeft > 0) return;
    character.stateTicks += 1;
    if (BATTLE_STATES.includes(character.state)) this.rouse();
    else character.battleTicksLeft = endsBattle(character.state) ? 0 : countDown(character.battleTicksLeft);
    if (character.battleTicksLeft === 0) heal(character, character.rules.restingHpPerSecond * TICK_SECONDS);
    const reeling = character.state === 'hit' || character.state === 'stunned';
    if (reeling && character.stateTicks >= character.reelTicks) this.settle('recovered');
  }

  /** Runs after the other two managers. */
  finishTick(): void {
    const { character } = this;
    const { animation, gesture } = character;
    if (character.hitStopTicksLeft > 0) return;
    if (gesture.ticksLeft > 0) {
      gesture.ticksLeft -= 1;
      animation.phase = 1 - gesture.ticksLeft / gesture.totalTicks;
      if (gesture.ticksLeft === 0) this.playState();
    } else if (isTraversing(character.state) || character.state === 'fall') this.followTraversal();
    else if (!character.action.move) animation.phase = Math.min((character.stateTicks + 1) / this.clipTicks(), 1);
  }

  exit(state: CharacterState): void {
    this.signals.emit({ type: 'exited', state });
  }

  enter(state: CharacterState, previous: CharacterState): void {
    const { character } = this;
    character.gesture.ticksLeft = 0;
    character.traversal.slideTicksLeft = 0;
    if (state === 'jump' || state === 'blink' || state === 'burst') character.hitStopTicksLeft = 0;
    if (endsBattle(state)) character.battleTicksLeft = 0;
    if (BATTLE_STATES.includes(state)) this.rouse();
    this.signals.emit({ type: 'entered', state, previous });
    this.playState();
  }

  /** These states change their clip as they go. A slide keeps its own over a bump, until the ground is lost for good. */
  private followTraversal(): void {
    const { character } = this;
    const { state, animation, traversal } = character;
    const { feat, featTicks, featTotalTicks } = traversal;
    traversal.slideTicksLeft = isSliding(character) ? SLIDE_LINGERS_TICKS : countDown(traversal.slideTicksLeft);
    const slides = state === 'fall' && traversal.slideTicksLeft > 0;
    const clip = feat !== 'none' ? feat : slides ? 'slide' : state;
    if (clip !== animation.clip) play(character, clip);
    if (feat !== 'none') animation.phase = featTicks / featTotalTicks;
  }

  private request(state: CharacterState, why: Reason): void {
    if (mayEnter(state, this.character.state)) this.change(state, why);
  }

  private settle(why: Reason): void {
    if (this.character.health.life !== 'dead') this.change(this.character.grounded ? 'idle' : 'fall', why);
  }

  private reel(stunTicks: number): void {
    const { character } = this;
    const state = stunTicks > 0 ? 'stunned' : 'hit';
    if (!mayEnter(state, character.state)) return;
    character.reelTicks = stunTicks || character.rules.flinchTicks;
    this.change(state, 'staggered');
  }

  private change(state: CharacterState, why: Reason): void {
    this.site.probe?.note(this.character, 'state', state, why);
    changeState(this.character, state, this);
  }

  private rouse(): void {
    const { character } = this;
    if (!isTraversing(character.state)) character.battleTicksLeft = character.rules.battleTicks;
  }

  /** A gesture gives way to any change of state, so it never delays the player. */
  private gesture(clip: Gesture): void {
    const { state, gesture } = this.character;
    if (isFree(state) ? state !== 'idle' : state !== 'guard') return;
    gesture.ticksLeft = GESTURE_TICKS[clip];
    gesture.totalTicks = GESTURE_TICKS[clip];
    play(this.character, clip);
  }

  private playState(): void {
    const { character } = this;
    const { state } = character;
    if (playsMove(state)) return;
    const quarters = Math.round((wrapAngle(character.control.blinkYaw - character.yaw) / TAU) * 4);
    play(character, state === 'blink' ? BLINK_CLIPS[quarters & 3] : CLIPS[state]);
  }

  /** How long the state's clip takes to play once; loops keep their phase at 0. */
  private clipTicks(): number {
    const { state, rules, reelTicks } = this.character;
    if (state === 'jump') return (speedToRise(rules.jump.heightMetres) / GRAVITY) * TICKS_PER_SECOND;
    if (state === 'blink') return rules.blink.ticks;
    if (state === 'hit') return reelTicks;
    return state === 'dead' ? DYING_TICKS : Infinity;
  }
}
