import { HERO_KIND } from '../../content/load.ts';
import { HOME_LEVEL } from '../../content/quests/conditions.ts';
import { questKey } from '../../content/quests/keys.ts';
import type { Quest } from '../../content/quests/quest.ts';
import { distance } from '../../core/vector.ts';
import type { Intent } from '../intent.ts';
import { heroOf } from '../state.ts';
import { personNamed } from '../village/people.ts';
import type { Systems } from '../world/systems.ts';
import type { QuestsCommand } from './commands.ts';
import { anyHolds, entryOf, holds } from './conditions.ts';
import { Deeds } from './deeds.ts';
import { Dialogue } from './dialogue.ts';
import { updateGoal } from './goal.ts';
import { dismissPacks } from './packs.ts';
import { begin, end, pass, skip } from './passing.ts';
import { currentStep, isOpen } from './standing.ts';
import type { Errand } from './state.ts';
import { updateTrail } from './trail.ts';
import { runTrial } from './trials.ts';

/** A glider goes less than a metre in this time, so no ring is missed. */
const REVIEW_TICKS = 6;
const REMARK_WITHIN_METRES = 30;

/** Moves the quests on. Steps are judged by how things stand, so the order in which they came about never matters. */
export class Quests {
  private readonly deeds: Deeds;
  private readonly dialogue: Dialogue;
  private viewYaw = 0;

  constructor(private readonly site: Systems) {
    const { state, content } = site;
    this.deeds = new Deeds(site, () => this.review(false));
    this.dialogue = new Dialogue(site, () => this.review(true));
    for (const { id } of content.quests.list) state.quests.since[id] = state.tick;
    for (const quest of content.quests.list) if (quest.line === 'main' && isOpen(state, quest)) begin(site, quest);
    this.arrange();
    updateGoal(site);
  }

  update(intent: Intent): void {
    const { site } = this;
    this.viewYaw = intent.viewYaw;
    this.deeds.watch(intent);
    this.dialogue.update();
    this.runClock();
    if (site.state.tick % REVIEW_TICKS !== 0) return;
    this.review(false);
    dismissPacks(site, REVIEW_TICKS);
    updateTrail(site);
    this.remark();
  }

  /** A command that is refused throws before it changes anything. */
  obey(command: QuestsCommand): void {
    const { dialogue } = this;
    if (command.type === 'track') this.track(command.quest);
    else if (command.type === 'answer') dialogue.answer(command.choice);
    else dialogue[command.type]();
  }

  private track(quest: string | null): void {
    const { state, content, events } = this.site;
    if (quest !== null && !(content.quests.byId.has(quest) && entryOf(state.progress, quest)))
      throw new Error(`The quest "${quest}" is not under way`);
    state.progress.quests.tracked = quest;
    updateGoal(this.site);
    updateTrail(this.site);
    events.emit({ type: 'tracked', tick: state.tick, quest });
  }

  private review(hasChanged: boolean): void {
    const { list } = this.site.content.quests;
    let changed = hasChanged;
    // Ending one quest may begin any other, so they are all gone through again.
    for (let i = 0; i < list.length; i++) {
      if (!this.moveOn(list[i])) continue;
      changed = true;
      i = -1;
    }
    if (changed) this.deeds.face(this.viewYaw);
    if (changed || this.hasLockOpened()) this.arrange();
    updateGoal(this.site);
  }

  /** Returns whether it did. A quest stands still while it is being talked about. */
  private moveOn(quest: Quest): boolean {
    const { site } = this;
    const { state } = site;
    const step = currentStep(state.progress, quest);
    if (!entryOf(state.progress, quest.id)) {
      if (quest.line !== 'main' || !isOpen(state, quest)) return false;
      begin(site, quest);
    } else if (!step) end(site, quest, 'questFinished');
    else if (step.kind === 'talk' && state.quests.talk?.quest === quest.id) return false;
    else if (anyHolds(state, quest.lapsesIf)) end(site, quest, 'questLapsed');
    else if (anyHolds(state, step.skipIf)) skip(site, quest, step);
    else if (runTrial(site, quest, step)) pass(site, quest, step);
    else return false;
    return true;
  }

  private hasLockOpened(): boolean {
    const { state, content } = this.site;
    const { list } = content.quests;
    for (let i = 0; i < list.length; i++) {
      const { locks } = list[i];
      for (const gate in locks) if (state.quests.lockedGates.includes(gate) && holds(state, locks[gate])) return true;
    }
    return false;
  }

  /** Sets the level as the quests now want it: who runs which errand, and which gates are locked. */
  private arrange(): void {
    const { state, content } = this.site;
    const { list } = content.quests;
    const errands = list.flatMap((quest): Errand[] => {
      const step = currentStep(state.progress, quest);
      if (step?.level !== state.level) return [];
      return Object.entries(step.errands).map(([villager, at]) => ({ villager, at: at === 'follow' ? null : at }));
    });
    if (JSON.stringify(errands) !== JSON.stringify(state.quests.errands)) state.quests.errands = errands;
    if (state.level !== HOME_LEVEL || state.progress.quests.gatesOpen) return;
    state.quests.lockedGates = list.flatMap(({ locks }) =>
      Object.keys(locks).filter((gate) => !holds(state, locks[gate])),
    );
  }

  /** It waits for her while she talks. */
  private runClock(): void {
    const { state, events } = this.site;
    const { clock, talk } = state.quests;
    if (!clock || talk || --clock.ticksLeft > 0) return;
    state.quests.clock = null;
    events.emit({ type: 'clockRanOut', tick: state.tick, quest: clock.quest });
  }

  private remark(): void {
    const { state, content, events } = this.site;
    const { remark } = state.quests;
    if (!remark || state.tick < remark.tick || state.activity) return;
    state.quests.remark = null;
    const quest = content.quests.byId.get(remark.quest) as Quest;
    const step = currentStep(state.progress, quest);
    if (!step?.remark) return;
    const speaker = personNamed(state, step.remark);
    const isNear = speaker && distance(speaker.position, heroOf(state).position) <= REMARK_WITHIN_METRES;
    if (isNear || step.remark === HERO_KIND)
      events.emit({
        type: 'remarked',
        tick: state.tick,
        speaker: step.remark,
        key: questKey(quest, step.id, 'remark'),
      });
  }
}
