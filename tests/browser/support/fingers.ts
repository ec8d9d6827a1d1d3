/** Real touches, sent through the DevTools protocol. Each finger has a name. */
export class Fingers {
  #down = new Map();

  constructor(game, session) {
    this.game = game;
    this.session = session;
  }

  static async on(game) {
    return new Fingers(game, await game.page.context().newCDPSession(game.page));
  }

  /** `where` is a point, or the name of a control. */
  async press(name, where = name) {
    const point = typeof where === 'string' ? await this.game.centreOf(where) : where;
    const taken = [...this.#down.values()].map(({ id }) => id);
    const id = [0, 1, 2, 3, 4].find((each) => !taken.includes(each));
    this.#down.set(name, { id, start: point, ...point });
    await this.#send('touchStart', this.#down.values());
  }

  /** To an offset from where it came down. */
  async drag(name, right, down) {
    const finger = this.#down.get(name);
    Object.assign(finger, { x: finger.start.x + right, y: finger.start.y + down });
    await this.#send('touchMove', this.#down.values());
  }

  /** Tilts the stick fully, in degrees clockwise from up. */
  async tilt(degrees) {
    if (!this.#down.has('stick')) await this.press('stick');
    const angle = (degrees * Math.PI) / 180;
    await this.drag('stick', 54 * Math.sin(angle), -54 * Math.cos(angle));
  }

  async lift(name) {
    const finger = this.#down.get(name);
    if (this.#down.delete(name)) await this.#send('touchEnd', [finger]);
  }

  async tap(where) {
    await this.press('tap', where);
    await this.lift('tap');
  }

  async cancel() {
    if (this.#down.size > 0) await this.#send('touchCancel', []);
    this.#down.clear();
  }

  async #send(type, fingers) {
    const touchPoints = [...fingers].map(({ id, x, y }) => ({ id, x, y }));
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Moves reach the page with its next frame.
    if (type === 'touchMove') await this.game.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}
