import type { BedName } from '../../../assets/sounds/index.ts';
import { heightAt } from '../../content/heightfield.ts';
import type { Biome } from '../../content/landscape.ts';
import { LIGHTNING_SPELL_SECONDS, strikesIn } from '../../content/lightning.ts';
import { biomeAt } from '../../content/regions.ts';
import { approach, lerp, smoothstep } from '../../core/maths.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { magnitude } from '../../core/vector.ts';
import { isSliding } from '../../sim/character/states.ts';
import type { GameView } from '../../sim/game-view.ts';
import { heroOf } from '../../sim/state.ts';
import { dawnAt, nightAt } from '../hours.ts';
import { isInVillage } from '../places.ts';
import type { Speaker } from '../speaker.ts';
import { HALLS } from './halls.ts';
import { Surroundings } from './surroundings.ts';
import { Wildlife } from './wildlife.ts';

const TRAITS = ['wind', 'gale', 'leaves', 'crickets', 'cicadas', 'vault', 'drips'] as const;
export type Air = Record<(typeof TRAITS)[number], number>;

const AIRS: Record<Biome, Air> = {
  meadow: { wind: 0.7, gale: 0, leaves: 0.45, crickets: 1, cicadas: 0.15, vault: 0, drips: 0 },
  lakeland: { wind: 0.45, gale: 0, leaves: 0.5, crickets: 0.8, cicadas: 0, vault: 0, drips: 0 },
  forest: { wind: 0.3, gale: 0, leaves: 1, crickets: 0.9, cicadas: 0.4, vault: 0, drips: 0 },
  desert: { wind: 0.8, gale: 0.3, leaves: 0, crickets: 0.4, cicadas: 1, vault: 0, drips: 0 },
  highland: { wind: 1, gale: 0.6, leaves: 0.1, crickets: 0.1, cicadas: 0, vault: 0, drips: 0 },
};
const AIR_CHANGE_A_SECOND = 0.25;
/** The wind rises between these heights over the water, and the ground falls silent between these over the ground. */
const HEIGHTS = { windy: [20, 120], aloft: [6, 30] } as const;
const RUSH_METRES_PER_SECOND = [6, 26] as const;
const GLIDE_RUSH = 0.45;
const PAIR_PAN = 0.75;
/** Thunder follows its flash by these times in turn, and is fainter the later it is. */
const THUNDER_SECONDS = [0.3, 1.2, 0.6, 1.9];
const TIMES_A_MINUTE = { anvil: 9, mill: 10, farThunder: 1.5 };

/** The sound of the place, the hour and the weather. */
export class Ambience {
  private readonly surroundings: Surroundings;
  private readonly sourceNames: (keyof Surroundings['sources'] & BedName)[];
  private readonly wildlife: Wildlife;
  private air: Air | null = null;
  private thunderSpell = -1;

  constructor(
    private readonly game: GameView,
    private readonly speaker: Speaker,
  ) {
    this.surroundings = new Surroundings(game.level, speaker.ears);
    this.sourceNames = Object.keys(this.surroundings.sources) as Ambience['sourceNames'];
    this.wildlife = new Wildlife(speaker);
  }

  /** Sets every bed. `seconds` of play have passed since the last call. */
  update(seconds: number, isPeaceful: boolean): void {
    const { game, speaker, surroundings, sourceNames } = this;
    const { landscape, heightfield } = game.level;
    const { x, y, z } = speaker.ears.position;
    const biome = biomeAt(landscape, x, z);
    const overGround = y - Math.max(heightAt(heightfield, x, z), landscape.waterLevelMetres);
    const nearGround = smoothstep(HEIGHTS.aloft[1], HEIGHTS.aloft[0], overGround);
    const high = smoothstep(HEIGHTS.windy[0], HEIGHTS.windy[1], y - landscape.waterLevelMetres);

    const hall = landscape.interior && HALLS[landscape.interior.theme];
    surroundings.survey(game.state);
    if (hall) surroundings.sources[hall.source].add(speaker.ears.position, hall.strength);
    for (let i = 0; i < sourceNames.length; i++) {
      const source = surroundings.sources[sourceNames[i]];
      speaker.bedFrom(sourceNames[i], source.gain, source.place, source.reachMetres);
    }
    this.motion();
    if (hall) {
      this.weather(hall.air, 1, 0);
      if (hall.habitat && isPeaceful) this.wildlife.sing(hall.habitat, false, seconds);
      return;
    }
    this.weather(this.breathe(AIRS[biome], seconds), nearGround, high);
    this.thunder(biome, seconds);
    if (isPeaceful) this.life(biome, seconds, nearGround);
  }

  private breathe(goal: Air, seconds: number): Air {
    this.air ??= { ...goal };
    for (let i = 0; i < TRAITS.length; i++)
      this.air[TRAITS[i]] = approach(this.air[TRAITS[i]], goal[TRAITS[i]], AIR_CHANGE_A_SECOND * seconds);
    return this.air;
  }

  private weather(air: Air, nearGround: number, high: number): void {
    const { speaker } = this;
    const { windStrength, rain, hours } = this.game.state.weather;
    const wind = lerp(air.wind, 1.2, high) * windStrength ** 0.8;
    const pitch = windStrength ** 0.25 * lerp(1, 1.25, high);
    speaker.bed('windLeft', wind, -PAIR_PAN, pitch);
    speaker.bed('windRight', wind, PAIR_PAN, pitch * 1.1);
    speaker.bed('gale', Math.max(air.gale, high) * Math.min(windStrength, 1.5), 0.2, pitch);
    speaker.bed('leaves', air.leaves * nearGround * Math.min(windStrength, 1.6), -0.3);
    speaker.bed('vault', air.vault);
    speaker.bed('drips', air.drips, 0.3);
    const falling = Math.max(rain, this.surroundings.shower.gain);
    speaker.bed('rainLeft', falling, -PAIR_PAN);
    speaker.bed('rainRight', falling, PAIR_PAN, 1.1);
    const night = nightAt(hours);
    speaker.bed('crickets', air.crickets * night * nearGround * (1 - rain), 0.4);
    speaker.bed('cicadas', air.cicadas * (1 - night) * (1 - dawnAt(hours)) * nearGround * (1 - rain), -0.4);
  }

  private motion(): void {
    const { state } = this.game;
    const hero = heroOf(state);
    const isStill = state.paused || hero.grounded || hero.state === 'blink';
    const speed = smoothstep(RUSH_METRES_PER_SECOND[0], RUSH_METRES_PER_SECOND[1], magnitude(hero.velocity));
    const lift = hero.state === 'glide' ? GLIDE_RUSH + smoothstep(0, 8, hero.velocity.y) / 2 : 0;
    const rush = isStill ? 0 : Math.min(speed + lift, 1);
    this.speaker.bed('rush', rush, 0, lerp(0.8, 1.6, rush));
    this.speaker.bed('scree', Number(!state.paused && isSliding(hero)));
  }

  private thunder(biome: Biome, seconds: number): void {
    const { tick, weather } = this.game.state;
    if (biome !== 'highland') {
      if (this.wildlife.isDue(TIMES_A_MINUTE.farThunder * weather.rain, seconds)) this.speaker.call('farThunder', null);
      return;
    }
    const spell = Math.floor((tick * TICK_SECONDS) / LIGHTNING_SPELL_SECONDS);
    const delay = THUNDER_SECONDS[spell % THUNDER_SECONDS.length];
    if (spell === this.thunderSpell || tick * TICK_SECONDS < spell * LIGHTNING_SPELL_SECONDS + delay) return;
    this.thunderSpell = spell;
    if (strikesIn(spell)) this.speaker.call(delay < 1 ? 'thunder' : 'farThunder', null, weather.rain);
  }

  private life(biome: Biome, seconds: number, nearGround: number): void {
    const { game, speaker, surroundings, wildlife } = this;
    const { hours, rain } = game.state.weather;
    const isNight = nightAt(hours) > 0.5;
    const lively = seconds * (1 - rain) * (1 + dawnAt(hours));
    wildlife.sing(biome, isNight, lively * lerp(0.3, 1, nearGround));
    wildlife.sing('coast', isNight, lively * surroundings.sources.surf.gain);
    if (isInVillage(game)) wildlife.sing('village', isNight, lively);
    const { smithies, mills } = surroundings;
    for (let i = 0; i < smithies.length && !isNight; i++)
      if (wildlife.isDue(TIMES_A_MINUTE.anvil, seconds)) speaker.call('anvil', smithies[i]);
    for (let i = 0; i < mills.length; i++)
      if (wildlife.isDue(TIMES_A_MINUTE.mill, seconds)) speaker.call('millCreak', mills[i]);
  }
}
