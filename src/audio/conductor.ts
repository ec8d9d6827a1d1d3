import type { ThemeName } from '../../assets/sounds/index.ts';
import type { Biome } from '../content/landscape.ts';
import { biomeAt } from '../content/regions.ts';
import { flatDistance } from '../core/vector.ts';
import { type BossFight, currentFight } from '../sim/bosses/state.ts';
import type { GameView } from '../sim/game-view.ts';
import { isPartyFallen } from '../sim/party/members.ts';
import { heroOf, type WorldState } from '../sim/state.ts';
import { nightAt } from './hours.ts';
import { isInVillage } from './places.ts';

const THEMES: Record<Biome | 'village', [day: ThemeName, night: ThemeName]> = {
  village: ['village', 'villageNight'],
  meadow: ['meadow', 'meadowNight'],
  lakeland: ['lake', 'lakeNight'],
  forest: ['forest', 'forestNight'],
  desert: ['desert', 'desertNight'],
  highland: ['peaks', 'peaksNight'],
};
const WYRM_THEMES = ['wyrm1', 'wyrm2', 'wyrm3'] as const;
/** How long a thing must hold before the music follows it, in seconds. */
export const PATIENCE = { threat: 0.4, lull: 4, place: 4 };
/** After a fight, the music rests for this long. */
export const BREATH_SECONDS = 3;
/** A fight starts within the first distance, and goes on within the second. */
const THREAT_METRES = [18, 32] as const;

/** A boss that flies has the wyrm's music, whose three parts are spread over its phases. */
function bossTheme({ rules: { phases }, phase }: BossFight): ThemeName {
  let flies = false;
  for (let i = 0; i < phases.length; i++) flies ||= phases[i].flight !== undefined;
  if (!flies) return 'golem';
  return WYRM_THEMES[Math.round((phase * (WYRM_THEMES.length - 1)) / Math.max(phases.length - 1, 1))];
}

function isThreatened(state: WorldState, metres: number): boolean {
  const { position } = heroOf(state);
  for (let i = 0; i < state.monsters.length; i++) {
    const monster = state.monsters[i];
    const isHostile = monster.targetId !== 0 && monster.state !== 'dead' && monster.state !== 'return';
    if (isHostile && monster.rules.temper !== 'inert' && flatDistance(monster.position, position) < metres) return true;
  }
  return false;
}

/** Chooses the theme. It is slow to change its mind, so that a border or a lull does not make the music dither. */
export class Conductor {
  mood: 'peace' | 'battle' | 'boss' | 'breath' = 'peace';
  theme: ThemeName | null = null;
  /** How long there has been a reason to change mood, and to change the place's theme. */
  private restlessSeconds = 0;
  private strayedSeconds = 0;

  constructor(private readonly game: GameView) {}

  get isFighting(): boolean {
    return this.mood === 'battle' || this.mood === 'boss';
  }

  /** After a leap to another place, whose theme need not be waited for. */
  startAfresh(): void {
    this.enter('peace');
  }

  /** A camp has been cleared, so the battle's music need not wait out a lull. */
  hearVictory(): void {
    if (this.mood === 'battle' && !isThreatened(this.game.state, THREAT_METRES[1])) this.enter('breath');
  }

  /** `seconds` of play have passed. */
  update(seconds: number): void {
    const { state } = this.game;
    const fight = currentFight(state);
    if (isPartyFallen(state)) this.enter('breath');
    else if (fight && fight.stage !== 'defeated') {
      this.mood = 'boss';
      this.theme = bossTheme(fight);
    } else if (this.mood === 'boss') this.enter('breath');
    else if (this.mood === 'battle') {
      if (this.hasHeld(!isThreatened(state, THREAT_METRES[1]), seconds, PATIENCE.lull)) this.enter('breath');
    } else if (this.hasHeld(isThreatened(state, THREAT_METRES[0]), seconds, PATIENCE.threat)) this.enter('battle');
    else this.roam(seconds);
  }

  private roam(seconds: number): void {
    const here = this.placeTheme();
    this.strayedSeconds = here === this.theme ? 0 : this.strayedSeconds + seconds;
    const wait = this.mood === 'breath' ? BREATH_SECONDS : this.theme ? PATIENCE.place : 0;
    if (this.strayedSeconds < wait) return;
    this.mood = 'peace';
    this.theme = here;
    this.strayedSeconds = 0;
  }

  private placeTheme(): ThemeName {
    const { level, state } = this.game;
    if (level.landscape.interior) return level.landscape.interior.theme;
    const { x, z } = heroOf(state).position;
    const place = isInVillage(this.game) ? 'village' : biomeAt(level.landscape, x, z);
    return THEMES[place][Math.round(nightAt(state.weather.hours))];
  }

  private hasHeld(holds: boolean, seconds: number, patience: number): boolean {
    this.restlessSeconds = holds ? this.restlessSeconds + seconds : 0;
    return this.restlessSeconds >= patience;
  }

  private enter(mood: 'peace' | 'battle' | 'breath'): void {
    this.mood = mood;
    this.theme = mood === 'battle' ? 'battle' : null;
    this.restlessSeconds = this.strayedSeconds = 0;
  }
}
