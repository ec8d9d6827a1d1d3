// What the interface, the workbench and the console each get of a session.

import { problemsOf } from '../content/problems.ts';
import type { ConsoleHost } from '../debug/host.ts';
import type { WorkbenchHost } from '../debug/workbench/host.ts';
import type { InterfaceHost } from '../ui/host.ts';
import type { Session } from './session.ts';

export function interfaceHost(session: Session): InterfaceHost {
  const { parts, pauses, runner, journey, inspector } = session;
  const { game, controls, settings, loader, saver } = parts;
  const { pilot, viewport, presenter } = runner;
  return {
    game,
    controls,
    settings,
    saves: journey,
    // A journey goes by its gates.
    levels: saver ? [] : loader.levels,
    project: (position, liftMetres, out) => viewport.project(position, liftMetres, out),
    screen: () => pauses.screen,
    open: (screen) => pauses.open(screen),
    film(shot) {
      pilot.camera.film(shot);
      presenter.invalidate();
    },
    viewYaw: () => pilot.camera.yaw,
    ask(command) {
      try {
        runner.ask(command);
        return true;
      } catch (error) {
        session.say(problemsOf(error)[0]);
        return false;
      }
    },
    recording: () => game.recording(),
    inspect: (tab) => inspector.show(tab),
    stopReading: () => pauses.stopReading(),
    travel: (level) => session.travelOrSayWhyNot(level),
  };
}

export function workbenchHost(session: Session): WorkbenchHost {
  const { parts, passages, pauses, runner } = session;
  const { pilot, viewport, presenter, loop, ask, step } = runner;
  const inspect = (tab: string): void => session.inspector.show(tab);
  return { ...parts, passages, pauses, pilot, viewport, presenter, loop, ask, step, inspect };
}

export function consoleHost({ parts, passages, pauses, runner, journey }: Session): ConsoleHost {
  return {
    game: parts.game,
    camera: runner.pilot.camera,
    exportSave: () => journey.exportText(),
    importSave: (text) => journey.open(text),
    open: (screen) => pauses.open(screen),
    ask: runner.ask,
    manual: (on) => runner.manual(on),
    step: runner.step,
    draw: () => runner.drawWhole(),
    travel: (level) => passages.travel(level, 'The console'),
  };
}
