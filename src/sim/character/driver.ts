import { Emitter } from '../../core/events.ts';
import { countDown } from '../../core/time.ts';
import type { Vec3 } from '../../core/vector.ts';
import { expireModifiers } from '../combat/stats.ts';
import { resetElementalState } from '../elements/state.ts';
import type { Intent } from '../intent.ts';
import type { Mover } from '../physics/mover.ts';
import type { Character } from '../state.ts';
import type { Site } from '../world/site.ts';
import { AttackManager } from './attack-manager.ts';
import { CharacterManager } from './character-manager.ts';
import { ControlManager } from './control-manager.ts';
import type { Displacement } from './events.ts';
import { Legs } from './legs.ts';
import type { Gesture, Signals } from './signals.ts';
import { restoreStamina } from './stamina.ts';
import { STRATEGY_TABLE } from './strategies/index.ts';
import { clearMind } from './strategies/mind.ts';
import { updateTarget } from './targeting.ts';

const WAKING_INVULNERABLE_TICKS = 120;

/** Joins one character's strategy to its three managers. */
export class Driver {
  private readonly signals: Signals = new Emitter();
  private readonly legs: Legs;
  private readonly characterManager: CharacterManager;
  private readonly controlManager: ControlManager;
  private readonly attackManager: AttackManager;

  constructor(
    private readonly site: Site,
    readonly character: Character,
    mover: Mover,
    feet: Vec3,
  ) {
    this.legs = new Legs(site, character, mover);
    this.characterManager = new CharacterManager(site, character, this.signals);
    this.controlManager = new ControlManager(site, character, this.signals, this.legs, mover);
    this.attackManager = new AttackManager(site, character, this.signals);
    this.legs.place(feet, null);
  }

  /** Returns the intent that it acted on, which is good until another character's tick. */
  tick(player: Intent): Intent {
    const { character, site } = this;
    const intent = STRATEGY_TABLE[character.strategy](character, player, site);
    const wasStopped = character.hitStopTicksLeft > 0;
    this.characterManager.startTick();
    updateTarget(site, character, intent);
    this.attackManager.listen(intent);
    this.controlManager.update(intent);
    this.attackManager.update(intent);
    this.characterManager.finishTick();
    if (wasStopped) character.hitStopTicksLeft = countDown(character.hitStopTicksLeft);
    return intent;
  }

  teleport(feet: Vec3, cause: Displacement): void {
    clearMind(this.character.mind);
    this.legs.place(feet, cause);
    this.signals.emit({ type: 'finished', why: cause === 'rescue' ? 'rescued' : 'moved' });
    this.controlManager.takeToWater();
  }

  gesture(clip: Gesture): void {
    this.signals.emit({ type: 'gesture', clip });
  }

  /** Brings a fallen character back where it lies, with a share of its hit points. */
  revive(hpShare: number): void {
    const { character, site } = this;
    const { health } = character;
    expireModifiers(site, character, Infinity);
    resetElementalState(character.elements);
    health.life = 'alive';
    health.hp = character.stats.values.maxHp * hpShare;
    health.invulnerableTicksLeft = WAKING_INVULNERABLE_TICKS;
    restoreStamina(character);
    character.battleTicksLeft = 0;
    character.enchantTicksLeft = 0;
    this.signals.emit({ type: 'finished', why: 'revived' });
  }
}
