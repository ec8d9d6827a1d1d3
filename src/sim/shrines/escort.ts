import { HERO_KIND } from '../../content/load.ts';
import { flatDistance } from '../../core/vector.ts';
import { isFree } from '../character/states.ts';
import { passControl } from '../party/control.ts';
import { isStanding } from '../party/members.ts';
import { isInside } from '../props/bodies.ts';
import { type Character, heroOf } from '../state.ts';
import type { Systems } from '../world/systems.ts';
import type { Trial } from './trial.ts';

const LOOK_ROUND_TICKS = 10;

/** Keeps the companions out of a puzzle's way and inside the trial, and hands the player the hero for the puzzles. */
export class Escort {
  constructor(
    private readonly site: Systems,
    private readonly trial: Trial,
  ) {
    const { events, state } = site;
    events.on('trialWon', () => this.oweHero());
    events.on('trialBegan', () => this.bringIn());
    events.on('swapped', () => {
      state.shrines.owesHero = false;
      if (!trial.isUnderWay && heroOf(state).kind !== HERO_KIND) events.emit({ type: 'heroNeeded', tick: state.tick });
    });
  }

  oweHero(): void {
    this.site.state.shrines.owesHero = true;
  }

  update(): void {
    const { state } = this.site;
    if (state.shrines.owesHero) this.handOver();
    if (state.tick % LOOK_ROUND_TICKS !== 0) return;
    for (let i = 0; i < state.characters.length; i++) {
      const character = state.characters[i];
      if (character.id !== state.heroId && this.isInTheWay(character)) this.site.party.recall(character);
    }
  }

  private handOver(): void {
    const { state } = this.site;
    const played = heroOf(state);
    const hero = state.characters.find(({ kind }) => kind === HERO_KIND) as Character;
    if (played !== hero && (!isStanding(hero) || !isFree(played.state) || !isFree(hero.state))) return;
    passControl(this.site, hero);
    state.shrines.owesHero = false;
  }

  /** Of a door that is waiting to shut, or a plant that is waiting to be solid. */
  private isInTheWay(character: Character): boolean {
    const { all, awake } = this.site.state.props;
    for (let i = 0; i < awake.length; i++) {
      const prop = all[awake[i]];
      const { door, growing } = prop.rules.traits;
      if ((door ? prop.phase === 'off' : growing && prop.phase === 'on') && isInside(prop, character)) return true;
    }
    return false;
  }

  private bringIn(): void {
    const { state, party } = this.site;
    const { position } = this.trial.seal;
    const hero = heroOf(state);
    for (const character of state.characters)
      if (flatDistance(character.position, position) > flatDistance(hero.position, position)) party.recall(character);
  }
}
