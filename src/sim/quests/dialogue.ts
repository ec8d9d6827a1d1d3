import type { Quest, StepChoice } from '../../content/quests/quest.ts';
import { distance } from '../../core/vector.ts';
import { heroOf } from '../state.ts';
import { personNamed } from '../village/people.ts';
import type { Systems } from '../world/systems.ts';
import { entryOf } from './conditions.ts';
import { begin, pass, startClock } from './passing.ts';
import { LEAVE, openingOf, replyTo, type Script, scriptOf, talkStepOf } from './scripts.ts';
import { hitchOf, whoAwaits } from './standing.ts';
import type { Talk } from './state.ts';

/** Moved this far from whoever she is talking to, she has walked out on them. */
const EARSHOT_METRES = 8;

/** Holds the conversations. `onHeard` is told when one has changed a quest. */
export class Dialogue {
  constructor(
    private readonly site: Systems,
    private readonly onHeard: () => void,
  ) {
    const { events, state } = site;
    events.on('spokenTo', ({ kind }) => this.open(kind));
    events.on('damaged', ({ target }) => target === state.heroId && this.close());
  }

  update(): void {
    const { state } = this.site;
    const { talk } = state.quests;
    if (!talk) return;
    const person = personNamed(state, talk.person);
    if (!person || distance(person.position, heroOf(state).position) > EARSHOT_METRES) this.close();
  }

  nextLine(): void {
    const talk = this.current();
    if (talk.index < talk.lines.length - 1) this.speak(talk, talk.index + 1);
    else if (talk.choices.length > 0) throw new Error('An answer is wanted');
    else this.conclude(talk);
  }

  skipLines(): void {
    const talk = this.current();
    if (talk.choices.length === 0) this.conclude(talk);
    else if (talk.index < talk.lines.length - 1) this.speak(talk, talk.lines.length - 1);
  }

  answer(id: string): void {
    const { site } = this;
    const talk = this.current();
    const choices = talk.index === talk.lines.length - 1 ? talk.choices : [];
    const look = choices.find((choice) => choice.id === id)?.look;
    if (!look)
      throw new Error(`"${id}" is not an answer now. There are: ${choices.map(({ id }) => id).join(', ') || 'none'}`);
    if (look === 'reply') this.reply(talk, id);
    else if (look === 'offer' || look === 'ready') this.raise(talk.person, this.questNamed(id));
    else {
      this.close();
      if (look !== LEAVE) site.events.emit({ type: 'screenAsked', tick: site.state.tick, screen: look });
    }
  }

  private open(person: string): void {
    const { state, events } = this.site;
    const script = state.activity ? null : openingOf(this.site, person);
    if (!script) return;
    state.activity = 'dialogue';
    this.play(person, script);
    events.emit({ type: 'talkBegan', tick: state.tick, person });
  }

  private close(): void {
    const { state, events } = this.site;
    const { talk } = state.quests;
    if (!talk) return;
    state.quests.talk = null;
    state.activity = null;
    events.emit({ type: 'talkEnded', tick: state.tick, person: talk.person });
  }

  private play(person: string, script: Script): void {
    const talk = { ...script, person, index: 0 };
    this.site.state.quests.talk = talk;
    if (talk.lines.length > 0) this.speak(talk, 0);
    else this.conclude(talk);
  }

  private speak(talk: Talk, index: number): void {
    const { state, events } = this.site;
    talk.index = index;
    events.emit({ type: 'lineSpoken', tick: state.tick, speaker: talk.lines[index].speaker });
  }

  /** Goes on to a quest's matter, if it is still this person's. */
  private raise(person: string, quest: Quest): void {
    if (whoAwaits(this.site.state, quest) === person) this.play(person, scriptOf(this.site, quest));
    else this.close();
  }

  private reply({ person, quest: questId }: Talk, id: string): void {
    const quest = this.questNamed(questId as string);
    const step = talkStepOf(this.site, quest);
    this.play(person, replyTo(quest, step, step.choices.find((choice) => choice.id === id) as StepChoice));
  }

  private conclude(talk: Talk): void {
    const { person, quest: questId, choice: choiceId } = talk;
    const { site } = this;
    const { state } = site;
    const quest = questId === null ? null : this.questNamed(questId);
    // What it was to take may have been spent since it began.
    if (!quest || whoAwaits(state, quest) !== person) {
      this.close();
      return;
    }
    const step = talkStepOf(site, quest);
    const choice = step.choices.find(({ id }) => id === choiceId);
    if (step.timed && hitchOf(state, quest, step) === 'late') startClock(site, quest, step.timed.seconds);
    else if (!choice?.stays) {
      if (!entryOf(state.progress, quest.id)) begin(site, quest);
      talk.quest = null;
      pass(site, quest, step, choice);
      this.onHeard();
      this.raise(person, quest);
      return;
    }
    this.close();
  }

  private current(): Talk {
    const { talk } = this.site.state.quests;
    if (!talk) throw new Error('Nobody is talking');
    return talk;
  }

  private questNamed(id: string): Quest {
    return this.site.content.quests.byId.get(id) as Quest;
  }
}
