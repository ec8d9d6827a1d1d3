import type { ShrineRules } from '../../content/shrines/shrine.ts';
import { heal } from '../combat/body.ts';
import { grant } from '../items/reward.ts';
import { switchOn } from '../props/phases.ts';
import { type Prop, propNamed } from '../props/state.ts';
import type { Systems } from '../world/systems.ts';

const REACH_METRES = 3.4;
const WORDS = { label: 'prompt.sigil', name: '', icon: 'star' } as const;

/** Offers a shrine's sigil, and with it the reward, once. */
export class Altar {
  private readonly prop: Prop;

  constructor(
    private readonly site: Systems,
    private readonly rules: ShrineRules,
  ) {
    const prop = propNamed(site.state, rules.altar);
    this.prop = prop;
    if (site.state.progress.shrines.cleared.includes(site.state.level)) this.light();
    site.party.prompts.add({
      kind: 'altar',
      list: (_leader, offer) => {
        if (prop.phase === 'off') offer(prop.index, prop.position, REACH_METRES);
      },
      words: () => WORDS,
      use: () => this.take(),
    });
  }

  private light(): void {
    switchOn(this.site, this.prop, 'powered');
    this.prop.settled = true;
  }

  private take(): void {
    const { site, rules } = this;
    const { level, tick, progress, characters } = site.state;
    const count = progress.shrines.cleared.push(level);
    delete progress.shrines.checkpoints[level];
    this.light();
    for (const character of characters) heal(character, Infinity);
    grant(site, rules.reward);
    const position = { ...this.prop.position };
    site.events.emit({ type: 'shrineCleared', tick, level, element: rules.element, count, position });
  }
}
