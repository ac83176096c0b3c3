// The way to the server. It connects again by itself, and repeats every call that had no answer.
import { say } from "./dom.js";

/** Phones put pages to sleep and change networks without a word, so silence is tested for. */
const pulseMs = 6000;

export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} sentence
   */
  constructor(status, sentence) {
    super(sentence);
    this.status = status;
  }
}

export class Connection {
  token = "";
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {text: string, resolve: (body: any) => void, reject: (error: Error) => void}>} */
  #pending = new Map();
  /** @type {{event: string, heard: (message: any) => void}[]} */
  #listeners = [];
  #calls = 0;
  #delayMs = 0;
  #silentPulses = 0;

  /** @param {string} language In which the server is to answer. */
  constructor(language) {
    this.language = language;
    this.#open();
    setInterval(() => this.#checkPulse(), pulseMs);
  }

  /**
   * @param {"GET" | "POST"} method
   * @param {string} path What follows /api/.
   * @param {object} body
   * @returns {Promise<any>}
   */
  call(method, path, body = {}) {
    const id = ++this.#calls;
    const text = JSON.stringify({ id, method, path: `/api/${path}`, token: this.token, language: this.language, body });
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { text, resolve, reject });
      this.#send(id);
    });
  }

  /**
   * For pictures, which would hold up the moves behind them on the socket.
   * @param {string} path
   * @returns {Promise<any>}
   */
  async download(path) {
    for (;;) {
      try {
        const response = await fetch(`/api/${path}`, { headers: { Authorization: `Bearer ${this.token}` } });
        const body = await response.json();
        if (response.ok) return body;
        if (response.status < 429) throw new Refusal(response.status, body.error);
      } catch (error) {
        if (error instanceof Refusal) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, 1500));
    }
  }

  /**
   * @param {"match" | "lobby" | "class" | "connected"} event
   * @param {(message: any) => void} heard
   */
  on(event, heard) {
    this.#listeners.push({ event, heard });
  }

  /** @param {{event: string}} message */
  #tell(message) {
    for (const { event, heard } of this.#listeners) if (event === message.event) heard(message);
  }

  #open() {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/socket`);
    this.#socket = socket;
    this.#silentPulses = 0;
    socket.onopen = () => {
      for (const id of this.#pending.keys()) this.#send(id);
      if (this.#delayMs > 0) this.#tell({ event: "connected" });
      this.#delayMs = 0;
      this.#showOffline(false);
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
  }

  #lose() {
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = this.#socket.onopen = null;
    this.#socket.close();
    this.#socket = null;
    this.#delayMs = Math.min(3000, 2 * this.#delayMs || 200);
    setTimeout(() => this.#open(), this.#delayMs);
    this.#showOffline(true);
  }

  #checkPulse() {
    if (++this.#silentPulses > 2) this.#lose();
    else if (this.#socket?.readyState === WebSocket.OPEN) this.call("GET", "server").catch(() => {});
  }

  /** @param {boolean} offline */
  #showOffline(offline) {
    const banner = /** @type {HTMLElement} */ (document.getElementById("offline"));
    banner.textContent = say("Connecting again… Nothing is lost.");
    banner.hidden = !offline;
  }

  /** @param {number} id */
  #send(id) {
    const call = this.#pending.get(id);
    if (call && this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(call.text);
  }

  /** @param {any} message */
  #hear(message) {
    this.#silentPulses = 0;
    const call = this.#pending.get(message.id);
    if (message.event) {
      this.#tell(message);
    } else if (message.status === 503) {
      setTimeout(() => this.#send(message.id), 1000);
    } else if (call) {
      this.#pending.delete(message.id);
      if (message.status === 200) call.resolve(message.body);
      else call.reject(new Refusal(message.status, message.body.error));
    }
  }
}
