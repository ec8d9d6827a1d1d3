import type { Power, PowerRule, Trigger } from '../../content/descent/power.ts';
import type { Move, ZoneRules } from '../../content/moves.ts';
import type { Reaction } from '../../content/reactions.ts';
import { copyVec, flatDistance, type Vec3, vec3 } from '../../core/vector.ts';
import { settle } from '../combat/aim.ts';
import { throwProjectiles } from '../combat/projectiles.ts';
import type { Loosed } from '../combat/state.ts';
import { layZonesAt } from '../combat/zones.ts';
import type { Dose } from '../elements/contact.ts';
import { hasCoresNear, reactWithCores } from '../elements/react.ts';
import { createSource } from '../elements/state.ts';
import { applyEffect } from '../items/effects.ts';
import { type Actor, actorById, type Character, heroOf } from '../state.ts';
import type { Site } from '../world/site.ts';
import type { Run } from './progress.ts';
import type { Spark } from './state.ts';

/** A rule with no place of its own looks this far for a foe. */
const SEEK_METRES = 12;
const RISEN_INVULNERABLE_TICKS = 120;

const maker: Loosed = { ownerId: 0, team: 'party', damage: 0, element: null };
const shock: Dose = { element: 'lightning', gauge: 1, source: createSource(), direction: 0 };
const near: Actor[] = [];

/**
 * Runs the rules of the boons and curses that are held. Triggers come in the middle of blows, so a rule is only
 * marked then, and acts once, late in the tick.
 */
export class Sparks {
  private readonly sparks: Spark[];

  constructor(
    private readonly site: Site,
    private readonly run: Run,
    powers: readonly [id: string, power: Power][],
  ) {
    this.sparks = site.state.descent.sparks;
    for (const [id, power] of powers)
      for (const rules of power.rules) this.sparks.push({ id, rules, readyTick: 0, due: 'no', place: vec3() });
    this.listen();
  }

  /** Marks the rules that wait for a trigger. `place` is where it happened, if not at the fighter. */
  trigger(trigger: Trigger, place?: Vec3, reaction?: Reaction): void {
    const { state } = this.site;
    const hero = heroOf(state);
    for (let i = 0; i < this.sparks.length; i++) {
      const spark = this.sparks[i];
      if (spark.rules.on !== trigger || state.tick < spark.readyTick || !holds(spark.rules, hero, reaction)) continue;
      spark.due = place ? 'aimed' : 'unaimed';
      if (place) copyVec(spark.place, place);
    }
  }

  update(): void {
    const { state, events } = this.site;
    const hero = heroOf(state);
    if (hero.battleTicksLeft > 0 && this.nearestFoe(hero)) this.trigger('beat');
    for (let i = 0; i < this.sparks.length; i++) {
      const spark = this.sparks[i];
      if (spark.due === 'no') continue;
      if (hero.health.life === 'alive' && this.act(spark, hero)) {
        spark.readyTick = state.tick + spark.rules.restTicks;
        events.emit({ type: 'powerActed', tick: state.tick, id: spark.id, actor: hero.id });
      }
      spark.due = 'no';
    }
  }

  private listen(): void {
    const { state, events } = this.site;
    const isHero = (id: number): boolean => id === state.heroId;
    const placeOf = (id: number): Vec3 | undefined => actorById(state, id)?.position;
    events.on('moveActive', ({ actor, move }) => isHero(actor) && this.hearMove(move));
    events.on('blinked', ({ actor }) => isHero(actor) && this.trigger('blink'));
    events.on('perfectBlink', () => this.trigger('perfectBlink'));
    events.on('elementSwitched', ({ actor }) => isHero(actor) && this.trigger('switch'));
    events.on('blocked', ({ target, source }) => isHero(target) && this.trigger('block', placeOf(source)));
    events.on('parried', ({ target, source }) => isHero(target) && this.trigger('parry', placeOf(source)));
    events.on('reaction', ({ source, target, name, position }) => {
      if (isHero(source) && target >= 0 && !isHero(target)) this.trigger('reaction', position, name);
    });
    events.on(
      'died',
      ({ target }) => actorById(state, target)?.type === 'monster' && this.trigger('kill', placeOf(target)),
    );
    events.on('damaged', ({ target, source, critical }) => {
      if (isHero(target)) this.hearWound(source);
      else if (critical && isHero(source)) this.trigger('critical', placeOf(target));
    });
  }

  private hearMove(move: Move): void {
    const { state, comboStep, rules } = heroOf(this.site.state);
    if (state === 'skill' || state === 'burst') this.trigger(state);
    else if (comboStep === 0) this.trigger(move === rules.plunge.move ? 'plunge' : 'charged');
    else this.trigger(comboStep === rules.combo.length ? 'finisher' : 'strike');
  }

  private hearWound(sourceId: number): void {
    const { health } = heroOf(this.site.state);
    if (sourceId !== 0) this.trigger('hurt');
    if (health.life !== 'dying') return;
    const { boons } = this.run;
    const saviour = this.sparks.find(({ id, rules }) => rules.on === 'fatalBlow' && boons.includes(id));
    if (!saviour) return;
    // Deaths resolve before the rules act, so this cannot wait. The boon is spent.
    Object.assign(health, { life: 'alive', hp: 1, invulnerableTicksLeft: RISEN_INVULNERABLE_TICKS });
    boons.splice(boons.indexOf(saviour.id), 1);
    saviour.due = 'unaimed';
  }

  /** Returns false if there was nothing to act on. */
  private act(spark: Spark, hero: Character): boolean {
    const { site } = this;
    const { zone, projectile, effect, enchantTicks, coresSeekMetres } = spark.rules;
    if (coresSeekMetres > 0 && !this.sendCores(hero, coresSeekMetres)) return false;
    if (zone && !this.lay(spark, zone, hero)) return false;
    if (projectile) throwProjectiles(site, hero, projectile);
    if (effect) applyEffect(site, hero, effect);
    if (enchantTicks > 0) {
      hero.enchant = hero.element;
      hero.enchantTicksLeft = Math.max(hero.enchantTicksLeft, enchantTicks);
    }
    return true;
  }

  private lay({ rules, due, place }: Spark, zone: ZoneRules, hero: Character): boolean {
    const isBlink = rules.on === 'blink';
    if (zone.at !== 'target') copyVec(place, isBlink ? hero.control.blinkStart : hero.position);
    else if (due !== 'aimed') {
      const foe = this.nearestFoe(hero);
      if (!foe) return false;
      copyVec(place, foe.position);
    }
    maker.ownerId = rules.hostile ? 0 : hero.id;
    maker.team = rules.hostile ? 'monsters' : 'party';
    maker.damage = hero.stats.values[rules.hostile ? 'maxHp' : 'damage'];
    maker.element = hero.element;
    layZonesAt(this.site, maker, zone, settle(this.site, place), isBlink ? hero.control.blinkYaw : hero.yaw);
    return true;
  }

  private sendCores({ id, level, stats, position }: Character, metres: number): boolean {
    if (!hasCoresNear(this.site, position, metres)) return false;
    Object.assign(shock.source, { id, level, mastery: stats.values.mastery });
    reactWithCores(this.site, shock, position, metres);
    return true;
  }

  private nearestFoe({ position, targetId }: Character): Actor | undefined {
    let nearest: Actor | undefined;
    let least = Infinity;
    this.site.crowd.within(position, SEEK_METRES, near);
    for (let i = 0; i < near.length; i++) {
      const metres = near[i].id === targetId ? 0 : flatDistance(position, near[i].position);
      if (near[i].type !== 'monster' || metres >= least) continue;
      nearest = near[i];
      least = metres;
    }
    return nearest;
  }
}

function holds({ step, reactions, hpBelow }: PowerRule, hero: Character, reaction?: Reaction): boolean {
  if (step !== undefined && step !== hero.comboStep) return false;
  if (reactions && !(reaction && reactions.includes(reaction))) return false;
  return hpBelow === undefined || hero.health.hp < hero.stats.values.maxHp * hpBelow;
}
