import { SNOW_LINE_METRES } from '../../content/biomes.ts';
import type { Biome } from '../../content/landscape.ts';
import { LIGHTNING_SPELL_SECONDS, strikesIn } from '../../content/lightning.ts';
import { biomeAt } from '../../content/regions.ts';
import { createRandom, nextRandom } from '../../core/random.ts';
import type { GameView } from '../../sim/game-view.ts';
import { ease } from '../easing.ts';
import type { Lighting } from '../lighting.ts';
import type { Frame, Preferences, View } from '../view.ts';
import { lookOf } from '../world/interior/looks.ts';
import { type Bearings, placeIndoorLights, placeLights } from './orbits.ts';
import { NIGHT_INDEX, Palettes, unchanging } from './palette.ts';

const AIR_PER_SECOND = 0.5;
const BIOME_LOOK_UP_SECONDS = 0.5;
const FLASH_FADE_PER_SECOND = 4.5;

/** Turns the clock and the weather of a level into the shared light. */
export class Atmosphere implements View {
  private readonly palettes: Palettes;
  private readonly bearings: Bearings;
  private readonly random = createRandom(0, 'lightning');
  private biome: Biome = 'meadow';
  private biomeSeconds = Number.NEGATIVE_INFINITY;
  private strikeSpell = -1;
  private strikes = false;

  constructor(
    private readonly game: GameView,
    private readonly lighting: Lighting,
    private readonly preferences: Preferences,
  ) {
    const palette = lookOf(game)?.palette;
    this.palettes = new Palettes(palette ? unchanging(palette) : game.content.daylight);
    this.bearings = { sun: lighting.uSun.value, moon: lighting.uMoon.value, light: lighting.uSunDirection.value };
    lighting.uAir.value.set(0, 0, 0, game.level.landscape.waterLevelMetres + SNOW_LINE_METRES);
    lighting.uWind.value.set(0, 0, 0, 0);
    this.light();
  }

  update(frame: Frame): void {
    this.light();
    this.blow(frame);
    this.breathe(frame);
    this.strike(frame);
  }

  /** It holds nothing on the GPU. */
  dispose(): void {}

  private light(): void {
    const { uPalette, uNight, uWeather, uCalm } = this.lighting;
    const { weather } = this.game.state;
    const { interior, sunYawDegrees } = this.game.level.landscape;
    if (interior) placeIndoorLights(this.bearings, sunYawDegrees);
    else placeLights(this.bearings, weather.hours, sunYawDegrees);
    this.palettes.mix(uPalette.value, weather);
    uNight.value = uPalette.value[NIGHT_INDEX];
    uWeather.value.set(weather.cloud, weather.rain, weather.wetness);
    uCalm.value = this.preferences.lessMotion ? 1 : 0;
  }

  /** Things drift by how far the wind has blown, so that they do not leap when it changes. */
  private blow({ deltaSeconds }: Frame): void {
    const { windYaw, windStrength } = this.game.state.weather;
    const wind = this.lighting.uWind.value;
    wind.x = Math.sin(windYaw) * windStrength;
    wind.y = Math.cos(windYaw) * windStrength;
    wind.z += wind.x * deltaSeconds;
    wind.w += wind.y * deltaSeconds;
  }

  private breathe({ seconds, deltaSeconds }: Frame): void {
    const { uAir, uFocus } = this.lighting;
    if (seconds - this.biomeSeconds >= BIOME_LOOK_UP_SECONDS) {
      this.biome = biomeAt(this.game.level.landscape, uFocus.value.x, uFocus.value.z);
      this.biomeSeconds = seconds;
    }
    const air = uAir.value;
    air.x = ease(air.x, this.biome === 'forest' ? 1 : 0, AIR_PER_SECOND, deltaSeconds);
    air.y = ease(air.y, this.biome === 'desert' ? 1 : 0, AIR_PER_SECOND, deltaSeconds);
    air.z = ease(air.z, this.biome === 'highland' ? 1 : 0, AIR_PER_SECOND, deltaSeconds);
  }

  private strike({ seconds }: Frame): void {
    const { uLightning, uAir, uWeather } = this.lighting;
    const spell = Math.floor(seconds / LIGHTNING_SPELL_SECONDS);
    if (spell !== this.strikeSpell) {
      this.strikeSpell = spell;
      this.strikes = strikesIn(spell);
      uLightning.value.y = nextRandom(this.random);
    }
    const age = seconds - spell * LIGHTNING_SPELL_SECONDS;
    const storm = this.strikes && !this.preferences.lessMotion ? uAir.value.z * uWeather.value.y : 0;
    uLightning.value.x = storm * Math.exp(-age * FLASH_FADE_PER_SECOND);
  }
}
