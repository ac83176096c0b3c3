// Keeps up with one match: its newest state, with the pieces that go with it.
import { complain } from "./dom.js";

export class Feed {
  /** When the match was last heard of, for the clocks. */
  heardAt = performance.now();
  /** @type {Match} */
  #newest;
  #loading = false;
  #stopped = false;
  /** @type {(() => void)[]} */
  #watchers = [];

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {string} id
   * @param {Promise<Art>} [drawn] If another match has the same board.
   */
  static async open(connection, id, drawn) {
    const path = `matches/${encodeURIComponent(id)}`;
    const [match, position, art] = await Promise.all([
      connection.call("GET", path),
      connection.call("GET", `${path}/board`),
      drawn ?? connection.download(`${path}/art`),
    ]);
    return new Feed(connection, path, match, position, art);
  }

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {string} path
   * @param {Match} match
   * @param {Position} position
   * @param {Art} art
   */
  constructor(connection, path, match, position, art) {
    this.connection = connection;
    this.path = path;
    this.match = this.#newest = match;
    this.position = position;
    this.art = art;
    const watch = () => this.#stopped || this.ask("watch").catch(complain);
    connection.on("match", (message) => this.#hear(message.match));
    connection.on("connected", watch);
    watch();
  }

  /** @param {() => void} changed Called now, and at each change. */
  follow(changed) {
    this.#watchers.push(changed);
    changed();
  }

  /**
   * @param {string} action
   * @param {object} body
   */
  async ask(action, body = {}) {
    const answer = await this.connection.call("POST", `${this.path}/${action}`, body);
    await this.#hear(answer);
    return answer;
  }

  stop() {
    this.#stopped = true;
    this.ask("unwatch").catch(() => {});
  }

  /** @param {Match} match */
  async #hear(match) {
    if (this.#stopped || match.id !== this.match.id || match.version <= this.#newest.version) return;
    this.#newest = match;
    if (this.#loading) return;
    this.#loading = true;
    try {
      while (this.match !== this.#newest) {
        const shown = this.#newest;
        this.position = await this.connection.call("GET", `${this.path}/board`);
        this.match = shown;
        this.heardAt = performance.now();
        for (const changed of this.#watchers) changed();
      }
    } catch (error) {
      complain(error);
    }
    this.#loading = false;
  }
}
