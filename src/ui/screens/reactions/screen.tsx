import core from 'game-icon:acorn';
import flask from 'game-icon:round-bottom-flask';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ELEMENT_COLOURS, ELEMENTS, type Element } from '../../../content/elements.ts';
import { heroOf } from '../../../sim/state.ts';
import { Icon, type IconSource } from '../../icon.tsx';
import { Detail, Frame, Lines, Scroll, Tabs } from '../../kit/index.ts';
import { text } from '../../text.ts';
import type { ScreenProps } from '../screen.ts';
import {
  barrierBrokenBy,
  figuresOf,
  GUIDE_ENTRIES,
  type GuideEntry,
  type Ingredient,
  pairsOf,
  RECIPES,
} from './guide.ts';
import { Wheel } from './wheel.tsx';

const LOOKS: Partial<Record<Ingredient, { icon: IconSource; colour: string }>> = {
  core: { icon: core, colour: '#3fe08a' },
  quicken: { icon: 'star', colour: '#d8f542' },
};

const lookOf = (ingredient: Ingredient): { icon: IconSource; colour: string } =>
  LOOKS[ingredient] ?? { icon: ingredient as Element, colour: ELEMENT_COLOURS[ingredient as Element] };
const titleOf = (entry: GuideEntry): string => text(`combat.reaction.${entry === 'swirl' ? 'swirl-water' : entry}`);

/** The eleven reactions, by the elements that make them. */
export default function ReactionGuide({ host, back }: ScreenProps): JSX.Element {
  const [filter, setFilter] = useState<Element | 'all'>('all');
  const [wanted, choose] = useState<GuideEntry>('vaporize');
  const entries = GUIDE_ENTRIES.filter((entry) => filter === 'all' || pairsOf(entry).flat().includes(filter));
  const chosen = entries.includes(wanted) ? wanted : entries[0];
  const tabs = [
    { id: 'all' as const, label: text('guide.all'), icon: 'star' as const },
    ...ELEMENTS.map((id) => ({ id, label: text(`element.${id}`), icon: id })),
  ];
  return (
    <Frame
      name="reaction-guide"
      title={text('menu.reactions')}
      icon={flask}
      close={back}
      tabs={<Tabs label={text('guide.byElement')} tabs={tabs} chosen={filter} choose={setFilter} />}
    >
      <Scroll class="recipes">
        {entries.map((entry) => (
          <button
            key={entry}
            type="button"
            class="entry"
            aria-current={entry === chosen}
            onFocus={() => choose(entry)}
            onClick={() => choose(entry)}
          >
            <Recipe entry={entry} />
            <strong>{titleOf(entry)}</strong>
            <small>{text(`guide.${entry}.brief`)}</small>
          </button>
        ))}
      </Scroll>
      <About host={host} entry={chosen} />
    </Frame>
  );
}

function About({ host, entry }: Pick<ScreenProps, 'host'> & { entry: GuideEntry }): JSX.Element {
  const { level, stats } = heroOf(host.game.state);
  const { mastery } = stats.values;
  const barrier = barrierBrokenBy(entry);
  const { colour } = lookOf(RECIPES[entry].second);
  return (
    <Detail
      title={titleOf(entry)}
      kind={text(`guide.${entry}.recipe`)}
      colour={`color-mix(in oklab, ${colour} 70%, #2b3a61)`}
      picture={<Recipe entry={entry} />}
    >
      <p>{text(`guide.${entry}`)}</p>
      <h4 class="heading">{text('guide.yours', { level, mastery: Math.round(mastery) })}</h4>
      <Lines lines={figuresOf(entry, host.game.content.reactions, level, mastery)} />
      {barrier && <p class="faint">{text('guide.barrier', { element: text(`element.${barrier}`).toLowerCase() })}</p>}
      <p class="faint">{text('guide.how')}</p>
      <Wheel entry={entry} />
    </Detail>
  );
}

function Recipe({ entry }: { entry: GuideEntry }): JSX.Element {
  const { first, second } = RECIPES[entry];
  const orb = (ingredient: Ingredient): JSX.Element => {
    const { icon, colour } = lookOf(ingredient);
    return (
      <span key={ingredient} class="orb" style={{ color: colour }}>
        <Icon name={icon} />
      </span>
    );
  };
  return (
    <span class="recipe" aria-hidden="true">
      <span data-several={first.length > 1}>{first.map(orb)}</span>
      <Icon name="plus" />
      {orb(second)}
    </span>
  );
}
