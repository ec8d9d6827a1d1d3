import type { EffectName } from '../../assets/sounds/index.ts';
import { releaseFrame } from '../content/moves.ts';
import { clamp, length2, lerp, smoothstep } from '../core/maths.ts';
import { TICK_SECONDS } from '../core/time.ts';
import { magnitude } from '../core/vector.ts';
import { fightOf } from '../sim/bosses/state.ts';
import { isFree } from '../sim/character/states.ts';
import { waterLevelAt } from '../sim/props/pools.ts';
import type { Character, CharacterState, Monster } from '../sim/state.ts';
import type { Scene } from './cues/cue.ts';
import type { Ground } from './ground.ts';

/** The gaits' strides grow about evenly with speed. A step is half of one. */
const STEP_METRES = { standing: 0.42, perMetrePerSecond: 0.225, climbing: 0.43, swimming: 2.6 };
const STILL_METRES_PER_SECOND = 0.4;
const STEP_GAINS = [0.5, 1.15] as const;
/** The left foot is not quite the right. */
const OTHER_FOOT_PITCH = 0.93;
const PUDDLE_GAIN = 0.45;
const HEARTBEAT = { belowHpShare: 0.25, ticks: 55 };
/** About when a blink or a parry should be on its way. */
const GLINT_TICKS = 20;
const WINGBEAT_TICKS = 50;
const STATE_SOUNDS = { guard: 'guard', charge: 'charging', plunge: 'dive' } as const;

/** What a character was doing on the last frame. */
interface Memory {
  state: CharacterState;
  feat: Character['traversal']['feat'];
  isArmed: boolean;
  isWinded: boolean;
  lockId: number;
  /** In steps. */
  travelled: number;
}

function memoryOf({ state, traversal, battleTicksLeft, control }: Character): Memory {
  return {
    state,
    feat: traversal.feat,
    isArmed: battleTicksLeft > 0,
    isWinded: control.winded,
    lockId: 0,
    travelled: 0,
  };
}

/** The sounds of bodies that no event tells of: steps, strokes, stances and warnings. */
export class Bodies {
  private readonly memories: Memory[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly ground: Ground,
  ) {}

  /** `ticks` have passed since the last call. */
  update(ticks: number): void {
    const { characters, monsters } = this.scene.game.state;
    for (let i = 0; i < characters.length; i++) {
      this.memories[i] ??= memoryOf(characters[i]);
      this.travel(characters[i], this.memories[i], ticks);
      this.changes(characters[i], this.memories[i]);
      if (this.scene.isPlayed(characters[i].id)) this.feelings(characters[i], this.memories[i], ticks);
    }
    for (let i = 0; i < monsters.length; i++) this.monster(monsters[i], ticks);
  }

  private travel(character: Character, memory: Memory, ticks: number): void {
    const { scene } = this;
    const { id, state, velocity } = character;
    const speed = state === 'climb' ? magnitude(velocity) : length2(velocity.x, velocity.z);
    const isAfoot = character.grounded && (isFree(state) || state === 'guard');
    if (speed < STILL_METRES_PER_SECOND || !(isAfoot || state === 'climb' || state === 'swim')) {
      // So the first step comes soon after setting off.
      memory.travelled = 0.6;
      if (isAfoot && (memory.state === 'fall' || memory.state === 'jump')) scene.on(id, this.stepOf(character));
      return;
    }
    const afoot = STEP_METRES.standing + STEP_METRES.perMetrePerSecond * speed;
    const stepMetres = isAfoot ? afoot : state === 'climb' ? STEP_METRES.climbing : STEP_METRES.swimming;
    const before = Math.floor(memory.travelled);
    memory.travelled += (speed * ticks * TICK_SECONDS) / stepMetres;
    if (Math.floor(memory.travelled) === before) return;
    const pitch = before % 2 === 0 ? 1 : OTHER_FOOT_PITCH;
    if (!isAfoot) {
      scene.on(id, state === 'climb' ? 'handhold' : 'stroke', 1, pitch);
      return;
    }
    const gain = lerp(STEP_GAINS[0], STEP_GAINS[1], clamp(speed / character.rules.speeds.sprint, 0, 1));
    scene.on(id, this.stepOf(character), gain, pitch);
    scene.on(id, 'stepWater', gain * PUDDLE_GAIN * smoothstep(0.3, 1, scene.game.state.weather.wetness), 1.2);
  }

  private stepOf({ position }: Character): EffectName {
    return this.ground.stepAt(position, waterLevelAt(this.scene.game.state, position.x, position.z));
  }

  private changes({ id, state, traversal: { feat } }: Character, memory: Memory): void {
    const { scene } = this;
    if (state !== memory.state) {
      if (state in STATE_SOUNDS) scene.on(id, STATE_SOUNDS[state as keyof typeof STATE_SOUNDS]);
      if (memory.state === 'glide') scene.on(id, 'gliderFold');
      if (memory.state === 'swim') scene.on(id, 'stepWater');
    }
    if (feat !== memory.feat && feat !== 'none' && feat !== 'leap') scene.on(id, feat === 'drown' ? 'drown' : 'grip');
    memory.state = state;
    memory.feat = feat;
  }

  private feelings(hero: Character, memory: Memory, ticks: number): void {
    const { speaker } = this.scene;
    const isArmed = hero.battleTicksLeft > 0;
    const lockId = hero.lockedOn ? hero.targetId : 0;
    const hasBlade = hero.rules.combo[0].strike !== undefined;
    if (isArmed !== memory.isArmed && hasBlade) speaker.play(isArmed ? 'draw' : 'sheathe');
    if (hero.control.winded && !memory.isWinded) speaker.play('winded');
    if (lockId !== 0 && lockId !== memory.lockId) speaker.play('lockOn');
    const isFaint = hero.health.hp > 0 && hero.health.hp < hero.stats.values.maxHp * HEARTBEAT.belowHpShare;
    if (isFaint && isArmed && this.isDue(HEARTBEAT.ticks, 0, ticks)) speaker.play('heartbeat');
    memory.isArmed = isArmed;
    memory.isWinded = hero.control.winded;
    memory.lockId = lockId;
  }

  private monster(monster: Monster, ticks: number): void {
    const { scene } = this;
    const { id, state, rules, velocity, action, position } = monster;
    if (state === 'dead') {
      if (hasJustPassed(monster.stateTicks, rules.corpseTicks / 2, ticks)) scene.speaker.play('vanish', position);
    } else if (action.move) {
      const isThreat = scene.isPlayed(monster.targetId) && (action.move.strike || action.move.projectile);
      if (isThreat && hasJustPassed(action.frame, releaseFrame(action.move) - GLINT_TICKS, ticks))
        scene.speaker.play('glint', position);
    } else if (monster.grounded && length2(velocity.x, velocity.z) > STILL_METRES_PER_SECOND) {
      const stepTicks = 1 / TICK_SECONDS / scene.voiceOf(monster).stepsASecond;
      if (rules.hoverMetres === 0 && this.isDue(stepTicks, id, ticks)) scene.utter(id, 'step');
    }
    if (!rules.boss || !this.isDue(WINGBEAT_TICKS, 0, ticks)) return;
    const stage = fightOf(scene.game.state, id)?.stage;
    if (stage === 'rising' || stage === 'aloft') scene.speaker.play('wingbeat', position);
  }

  /** For something that happens every so often, which needs no memory. Each id keeps a time of its own. */
  private isDue(everyTicks: number, id: number, ticks: number): boolean {
    return (this.scene.game.state.tick + id * 7) % everyTicks < ticks;
  }
}

function hasJustPassed(count: number, mark: number, ticks: number): boolean {
  return count >= mark && count - ticks < mark;
}
