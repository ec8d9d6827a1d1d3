type Listener<Event> = (event: Event) => void;

/** The events that can have a type, including those whose `type` is itself a union. */
type OfType<Event extends { type: string }, Type> = Event extends unknown
  ? Type extends Event['type']
    ? Event
    : never
  : never;

/** The side of an emitter that observers see. Subscribing returns the function that unsubscribes. */
export interface EventSource<Event extends { type: string }> {
  on<Type extends Event['type']>(type: Type, listener: Listener<OfType<Event, Type>>): () => void;
  onAny(listener: Listener<Event>): () => void;
}

const ANY = '*';

/** Tells observers of typed events at once, in the order that they subscribed. */
export class Emitter<Event extends { type: string }> implements EventSource<Event> {
  // Lists are replaced, never edited, so a listener may unsubscribe while it is being called.
  private readonly listeners = new Map<string, readonly Listener<Event>[]>();

  on<Type extends Event['type']>(type: Type, listener: Listener<OfType<Event, Type>>): () => void {
    return this.subscribe(type, listener as Listener<Event>);
  }

  /** These observers hear an event before the typed ones, so a log has causes before their effects. */
  onAny(listener: Listener<Event>): () => void {
    return this.subscribe(ANY, listener);
  }

  emit(event: Event): void {
    this.tell(ANY, event);
    this.tell(event.type, event);
  }

  private tell(key: string, event: Event): void {
    const listeners = this.listeners.get(key);
    if (listeners) for (let i = 0; i < listeners.length; i++) listeners[i](event);
  }

  private subscribe(key: string, listener: Listener<Event>): () => void {
    this.listeners.set(key, [...(this.listeners.get(key) ?? []), listener]);
    return () => {
      this.listeners.set(key, this.listeners.get(key)?.filter((other) => other !== listener) ?? []);
    };
  }
}
