import { Emitter } from '../../core/events.ts';
import { countDown } from '../../core/time.ts';
import type { Vec3 } from '../../core/vector.ts';
import { expireModifiers } from '../combat/stats.ts';
import { resetElementalState } from '../elements/state.ts';
import { Button, type Intent } from '../intent.ts';
import type { Mover } from '../physics/mover.ts';
import type { Character } from '../state.ts';
import { findPrompt, interact } from '../world/fixtures.ts';
import type { Site } from '../world/site.ts';
import { AttackManager } from './attack-manager.ts';
import { CharacterManager } from './character-manager.ts';
import { ControlManager } from './control-manager.ts';
import { Legs } from './legs.ts';
import type { Signals } from './signals.ts';
import { restoreStamina } from './stamina.ts';
import { isFree } from './states.ts';
import { idle } from './strategies/idle.ts';
import { playable } from './strategies/playable.ts';
import type { Strategy } from './strategies/strategy.ts';
import { updateTarget } from './targeting.ts';

const STRATEGIES: Record<Character['strategy'], Strategy> = { playable, idle };
const WAKING_INVULNERABLE_TICKS = 120;

/** Where a character starts, and wakes after falling. */
export interface Waking {
  position: Vec3;
  yaw: number;
}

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
    private readonly waking: Waking,
  ) {
    this.legs = new Legs(site, character, mover);
    this.characterManager = new CharacterManager(site, character, this.signals);
    this.controlManager = new ControlManager(site, character, this.signals, this.legs, mover);
    this.attackManager = new AttackManager(site, character, this.signals);
    character.yaw = waking.yaw;
    this.legs.place(waking.position, null);
  }

  tick(player: Intent): void {
    const { character, site } = this;
    const intent = STRATEGIES[character.strategy](character, player);
    const wasStopped = character.hitStopTicksLeft > 0;
    this.characterManager.startTick();
    updateTarget(site, character, intent);
    this.attackManager.listen(intent);
    this.controlManager.update(intent);
    this.attackManager.update(intent);
    if (character.id === site.state.heroId) this.offerInteraction(intent);
    this.characterManager.finishTick();
    if (wasStopped) character.hitStopTicksLeft = countDown(character.hitStopTicksLeft);
    if (character.state === 'dead' && character.stateTicks >= character.rules.respawnTicks) this.wake();
  }

  teleport(feet: Vec3): void {
    this.legs.place(feet, 'command');
    this.signals.emit({ type: 'finished' });
    this.controlManager.takeToWater();
  }

  private offerInteraction(intent: Intent): void {
    const { character, site } = this;
    site.state.promptIndex = isFree(character.state) ? findPrompt(site, character) : -1;
    if (site.state.promptIndex < 0 || !(intent.pressed & Button.interact)) return;
    this.signals.emit({ type: 'gesture', clip: 'interact' });
    interact(site, site.state.promptIndex);
  }

  private wake(): void {
    const { character, site, waking } = this;
    const { health } = character;
    expireModifiers(site, character, Infinity);
    resetElementalState(character.elements);
    health.life = 'alive';
    health.hp = character.stats.values.maxHp;
    health.invulnerableTicksLeft = WAKING_INVULNERABLE_TICKS;
    restoreStamina(character);
    character.battleTicksLeft = 0;
    character.enchantTicksLeft = 0;
    character.yaw = waking.yaw;
    this.legs.place(waking.position, 'respawn');
    this.signals.emit({ type: 'finished' });
    this.signals.emit({ type: 'gesture', clip: 'wake' });
    site.events.emit({ type: 'respawned', tick: site.state.tick, target: character.id });
  }
}
