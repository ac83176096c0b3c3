// Keeps up with one match: its newest state, with the pieces that go with it.
import { complain } from "./dom.js";
import { recall, remember } from "./memory.js";

export class Feed {
  /** When the match was last heard of, for the clocks. */
  heardAt = performance.now();
  /** @type {Match} */
  #newest;
  /** @type {Promise<void> | null} */
  #loading = null;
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
    await this.#hear(answer, action === "watch");
    return answer;
  }

  /** @returns {SentMove | null} A move that had no answer before the page was loaded. */
  get unsent() {
    return JSON.parse(recall(`unsent:${this.match.id}`) || "null");
  }

  /** The move that this pupil has voted for in this turn, if any. The server tells only of the whole team. */
  get vote() {
    const { match, ply, take_backs, move } = JSON.parse(recall("vote") || "{}");
    const holds = match === this.match.id && ply === this.position.ply && take_backs === this.position.take_backs;
    return holds ? String(move) : "";
  }

  /** @param {SentMove} move It is kept until it is answered, so that neither a refresh nor a dead spot loses it. */
  async send(move) {
    const key = `unsent:${this.match.id}`;
    remember(key, JSON.stringify(move));
    try {
      await this.ask("moves", move);
      if (this.match.votes) {
        remember("vote", JSON.stringify({ ...move, match: this.match.id }));
        for (const changed of this.#watchers) changed();
      }
    } finally {
      remember(key, "");
      await this.#loading;
    }
  }

  /** Opens the match that follows this one, with the same seat. */
  goOn() {
    const { id, next } = this.match;
    remember(`token:${next}`, recall(`token:${id}`));
    location.replace(`#m=${next}`);
  }

  stop() {
    this.#stopped = true;
    this.ask("unwatch").catch(() => {});
  }

  /** @param {Match} match */
  async #hear(match, isAfresh = false) {
    if (this.#stopped || match.id !== this.match.id) return;
    // A server that has started again counts `live` anew, and may have lost its table.
    const isNewer = match.version - this.#newest.version || match.live - this.#newest.live;
    if (isNewer > 0 || (isAfresh && match.version === this.#newest.version && isNewer !== 0)) {
      this.#newest = match;
      this.#loading ??= this.#load();
    }
    await this.#loading;
  }

  async #load() {
    try {
      while (this.match !== this.#newest) {
        const shown = this.#newest;
        const position = await this.connection.call("GET", `${this.path}/board`);
        // If the match has moved on meanwhile, word of that has come too.
        this.position = position;
        this.match =
          position.version > shown.version && position.version === this.#newest.version ? this.#newest : shown;
        this.heardAt = performance.now();
        for (const changed of this.#watchers) changed();
      }
    } catch (error) {
      complain(error);
    }
    this.#loading = null;
  }
}
