import type { ShrineRules } from '../../content/shrines/shrine.ts';
import { toTicks } from '../../core/time.ts';
import { flatDistance, vec3, yawTowards } from '../../core/vector.ts';
import { dismissAttacks } from '../combat/moves.ts';
import { despawn, spawnMonster } from '../monsters/spawn.ts';
import type { Progress } from '../progress.ts';
import { switchOff, switchOn } from '../props/phases.ts';
import { type Prop, propNamed } from '../props/state.ts';
import { heroOf } from '../state.ts';
import { walkableSpot } from '../world/ground.ts';
import type { Systems } from '../world/systems.ts';

/** The level of a trial's monsters, by the number of shrines cleared. */
const LEVELS = [5, 8, 11, 14, 16];
/** Companions draw blows and heal wounds, so that a trial fit for the hero alone is no test of three. */
const LEVELS_A_COMPANION = 2;
/** A wave's places are marked for this long before it comes. */
export const WAVE_WARNING_TICKS = toTicks(1.5);

function trialLevel({ shrines, party }: Progress): number {
  return LEVELS[Math.min(shrines.cleared.length, LEVELS.length - 1)] + party.recruited.length * LEVELS_A_COMPANION;
}

/** A shrine's fight: waves of monsters, while its seal is on. */
export class Trial {
  readonly seal: Prop;
  private readonly prize: Prop;

  constructor(
    private readonly site: Systems,
    private readonly rules: ShrineRules['trial'],
  ) {
    this.seal = propNamed(site.state, rules.seal);
    this.prize = propNamed(site.state, rules.prize);
  }

  get isUnderWay(): boolean {
    return this.seal.phase === 'on';
  }

  update(): void {
    const { state } = this.site;
    const { shrines } = state;
    if (!this.isUnderWay) this.beginIfEntered();
    else if (shrines.waveTicksLeft > 0) {
      if (--shrines.waveTicksLeft === 0) this.spawnWave();
    } else if (!this.hasFoesLeft()) {
      if (shrines.wave < this.rules.waves.length) this.callWave();
      else this.win();
    }
  }

  /** Sends the monsters away, to begin again from the first wave. */
  callOff(): void {
    const { site } = this;
    for (const { id } of site.state.monsters) dismissAttacks(site, id);
    despawn(site, () => true);
    site.state.shrines.wave = site.state.shrines.waveTicksLeft = 0;
    switchOff(site, this.seal);
  }

  private hasFoesLeft(): boolean {
    const { monsters } = this.site.state;
    for (let i = 0; i < monsters.length; i++) if (monsters[i].health.life !== 'dead') return true;
    return false;
  }

  private beginIfEntered(): void {
    const { site, seal } = this;
    const hero = heroOf(site.state);
    if (this.prize.phase === 'on' || flatDistance(hero.position, seal.position) > this.rules.radiusMetres) return;
    if (hero.health.life !== 'alive') return;
    switchOn(site, seal, 'powered');
    site.events.emit({ type: 'trialBegan', tick: site.state.tick });
    this.callWave();
  }

  private callWave(): void {
    const { state, events } = this.site;
    const { waves } = this.rules;
    const places = waves[state.shrines.wave].map(({ at }) => vec3(at[0], this.seal.position.y, at[1]));
    state.shrines.wave += 1;
    state.shrines.waveTicksLeft = WAVE_WARNING_TICKS;
    events.emit({ type: 'trialWave', tick: state.tick, wave: state.shrines.wave, of: waves.length, places });
  }

  private spawnWave(): void {
    const { site } = this;
    const hero = heroOf(site.state);
    const level = trialLevel(site.state.progress);
    for (const { species: kind, at, elite } of this.rules.waves[site.state.shrines.wave - 1]) {
      const home = walkableSpot(site, ...at);
      const yaw = yawTowards(home.position, hero.position);
      site.brain.provoke(spawnMonster(site, { kind, home, yaw, level, elite, campIndex: -1 }).id, hero.id);
    }
  }

  private win(): void {
    const { site } = this;
    switchOff(site, this.seal);
    switchOn(site, this.prize, 'powered');
    site.events.emit({ type: 'trialWon', tick: site.state.tick });
  }
}
