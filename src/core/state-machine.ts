/** Anything whose state is a name and the time spent in it. */
export interface Stateful<State extends string> {
  state: State;
  stateTicks: number;
}

export interface StateHooks<State extends string> {
  exit(state: State): void;
  enter(state: State, previous: State): void;
}

/** Leaves the current state and then enters the next, which may be the same one. */
export function changeState<State extends string>(
  subject: Stateful<State>,
  next: State,
  hooks: StateHooks<State>,
): void {
  const previous = subject.state;
  hooks.exit(previous);
  subject.state = next;
  subject.stateTicks = 0;
  hooks.enter(next, previous);
}
