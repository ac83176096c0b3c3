// What a seat can do in a scripted game: a button for each action, and then its questions, one at a time.
import { Board, pieceIcon } from "./board.js";
import { asCard, CardForm, costIcons, handOf, nameOfKind } from "./cards.js";
import { Refusal } from "./connection.js";
import { button, complain, fill, html, say, sentenceOf } from "./dom.js";
import { Entry } from "./entry.js";
import { recall, remember } from "./memory.js";
import { illustrated } from "./sentences.js";

/**
 * An action that has been begun. It is kept in the browser, so that a refresh returns to it.
 * @typedef {object} Draft
 * @property {string} match
 * @property {string} occasion
 * @property {string} action
 * @property {Tap[]} taps
 * @property {number[][]} counts
 * @property {number} [proposal] A site that waits to be confirmed.
 */

/** @param {Action} action */
const asksForASite = (action) => action.moves[0]?.taps[0]?.site !== undefined;

export class Desk {
  element = html("div", { class: "desk" });
  /** @type {Draft | null} */
  #draft = JSON.parse(recall("draft") || "null");
  /** @type {Child} */
  #remark = "";
  #sending = false;
  #ply = -1;
  /** What the table's buttons had last said. */
  #pointed = "";

  /** @param {import("./feed.js").Feed} feed */
  constructor(feed) {
    this.feed = feed;
    this.board = new Board(feed.art);
    this.board.element.addEventListener("click", (event) => this.#touch(this.board.pointOf(event)));
    feed.follow(() => this.#catchUp());
    feed.connection.on("connected", () => this.#aim());
    this.#aim();
    if (feed.unsent) this.#send(feed.unsent);
  }

  get #panel() {
    return /** @type {Panel} */ (this.feed.position.panel);
  }

  get #action() {
    return this.#panel.actions.find((action) => action.name === this.#draft?.action && !action.why_not);
  }

  /** All that a seat can do while the others wait for it. It needs no button, and cannot be cancelled. */
  get #duty() {
    const open = this.#panel.actions.filter((action) => !action.why_not);
    const { awaited, seat } = this.feed.match;
    return open.length === 1 && open[0].questions.length > 0 && awaited.includes(seat) ? open[0] : undefined;
  }

  get #entry() {
    const entry = new Entry(this.feed.art, this.#action?.moves ?? []);
    entry.taps = this.#draft?.taps ?? [];
    return entry;
  }

  /**
   * Others may answer while a form is being filled in, which must not empty it.
   * @param {Action} action
   */
  #occasionOf(action) {
    const { ply, take_backs } = this.feed.position;
    return [take_backs, asksForASite(action) ? ply : this.#panel.prompt].join();
  }

  /** @param {Action} action */
  #draftFor(action) {
    return { match: this.feed.match.id, occasion: this.#occasionOf(action), action: action.name, taps: [], counts: [] };
  }

  #catchUp() {
    const { match, position } = this.feed;
    const action = this.#action;
    const holds = action && this.#draft?.match === match.id && this.#draft.occasion === this.#occasionOf(action);
    if (!holds || (action.form.length === 0 && this.#entry.next().length === 0)) this.#draft = null;
    if (this.#ply !== position.ply && !this.#draft) this.#remark = "";
    this.#ply = position.ply;
    const duty = this.#duty;
    this.#draft ??= duty ? this.#draftFor(duty) : null;

    const aim = match.version === position.version ? match.table?.aim : undefined;
    if (aim && this.#draft?.action === aim.action && this.#pointed !== JSON.stringify(aim)) {
      if (aim.sites.length > 0) this.#draft.taps = aim.sites.map((site) => ({ site }));
      this.#remark = aim.refusal;
    }
    this.#pointed = JSON.stringify(aim);
    this.#show();
  }

  /** Lights the places on the table, if there is one, for its buttons. If that fails, a finger still does. */
  #aim() {
    const action = this.#action;
    const { table } = this.feed.match;
    if (table?.buttons && action && asksForASite(action) && action !== this.#duty)
      this.feed.ask("aim", { action: action.name }).catch(() => {});
  }

  /** @param {Action} action */
  #begin(action) {
    if (action.why_not) {
      this.#remark = [html("strong", {}, illustrated(this.feed, action.why_not)), " ", action.help];
    } else if (action.questions.length === 0) {
      this.#play(action.moves[0].move);
    } else {
      [this.#draft, this.#remark] = [this.#draftFor(action), ""];
      this.#aim();
    }
    this.#show();
  }

  #cancel() {
    if (this.feed.match.table?.aim) this.feed.ask("aim").catch(complain);
    [this.#draft, this.#remark] = [null, ""];
    this.#catchUp();
  }

  /** @param {{x: number, y: number}} point */
  async #touch(point) {
    const draft = this.#draft;
    const entry = this.#entry;
    const site = entry.siteNear(point);
    if (this.#sending || this.feed.match.stage !== "playing") return;
    if (!draft) {
      const mayBuild = this.#panel.actions.some((action) => !action.why_not);
      this.#remark = mayBuild ? say("First choose below what you want to do.") : "";
    } else if (site !== undefined && site === draft.proposal) {
      return this.#choose({ site });
    } else if (site !== undefined && entry.targets().includes(site)) {
      [draft.proposal, this.#remark] = [site, ""];
    } else if (site !== undefined) {
      draft.proposal = undefined;
      const asked = this.feed.ask("why", { action: draft.action, sites: [...entry.chosen(), site] });
      const why = await asked.then((answer) => answer.why, sentenceOf);
      if (draft === this.#draft && draft.proposal === undefined) this.#remark = illustrated(this.feed, why);
    }
    this.#show();
  }

  /** @param {Tap} tap */
  #choose(tap) {
    const draft = /** @type {Draft} */ (this.#draft);
    const entry = this.#entry;
    entry.taps = [...draft.taps, tap];
    const whole = entry.whole();
    if (whole) this.#play(whole.move);
    else Object.assign(draft, { taps: entry.taps, proposal: undefined });
    this.#remark = "";
    this.#show();
  }

  /** @param {string} move */
  #play(move) {
    const { ply, take_backs } = this.feed.position;
    this.#send({ move, ply, take_backs });
  }

  /** @param {SentMove} sent */
  async #send(sent) {
    const { feed } = this;
    const { prompt } = this.#panel;
    const ownTurn = feed.match.to_move === feed.match.seat && !feed.match.awaited.includes(feed.match.seat);
    this.#sending = true;
    this.#show();
    const refusal = await feed.send(sent).then(
      () => null,
      (error) => error,
    );
    this.#sending = false;
    const wasOvertaken = refusal instanceof Refusal && refusal.status === 409 && feed.position.ply > sent.ply;
    // Answers to one's own offer come in while one decides on it, and are no reason to ask again.
    if (wasOvertaken && ownTurn && prompt === this.#panel.prompt && feed.position.take_backs === sent.take_backs)
      return this.#play(sent.move);
    if (!refusal) this.#draft = null;
    this.#catchUp();
    const why = wasOvertaken ? say("Something else happened first. Please look again.") : sentenceOf(refusal);
    this.#remark = refusal && illustrated(feed, why);
    this.#show();
  }

  #menu() {
    const { art, position, match } = this.feed;
    const { actions } = this.#panel;
    const open = actions.filter((action) => !action.why_not);
    /** @param {Action} action */
    const buttonFor = (action) => {
      const cost = action.cost.length > 0 && costIcons(art, action.cost, handOf(position, match.seat));
      const look = action.why_not ? "barred" : open.length === 1 ? "primary" : "open";
      const made = button([html("span", {}, action.label), cost], () => this.#begin(action), look);
      made.dataset.key = action.name;
      if (action.why_not) made.setAttribute("aria-description", action.why_not);
      return made;
    };
    // While others play, only the costs stay in sight.
    const plain = actions.filter((action) => action.cost.length === 0 && open.length > 0);
    const priced = actions.filter((action) => action.cost.length > 0);
    return [
      html("div", { class: "priced" }, priced.map(buttonFor)),
      html("div", { class: "plain" }, plain.map(buttonFor)),
    ];
  }

  /** @param {Tap} tap */
  #faceOf({ piece, label, site }) {
    const { art } = this.feed;
    if (piece)
      return [html("span", { "aria-hidden": "true" }, pieceIcon(art, asCard(art, piece))), nameOfKind(art, piece[0])];
    return site === undefined ? illustrated(this.feed, label ?? "") : art.sites[site].name;
  }

  /**
   * @param {Action} action
   * @param {Draft} draft
   */
  #question(action, draft) {
    const entry = this.#entry;
    const { table } = this.feed.match;
    const { proposal } = draft;
    const given = draft.taps.filter((tap) => tap.site === undefined).map((tap) => this.#faceOf(tap));
    const choices = entry.choices().map((tap) => button(this.#faceOf(tap), () => this.#choose(tap), "open"));
    const how =
      table?.buttons && table.aim
        ? say("Tap a marked place, or press its button on the table.")
        : say("Tap a marked place.");
    const onBoard = entry.targets().length > 0;
    return [
      given.length > 0 && html("p", { class: "given" }, given),
      html("p", { class: "question" }, action.questions[draft.taps.length]),
      html("div", { class: "choices" }, choices),
      html(
        "div",
        { class: "plain" },
        this.#wayBack(action, draft),
        onBoard && proposal === undefined && html("p", { class: "muted" }, how),
        onBoard &&
          table?.buttons &&
          !table.aim &&
          action !== this.#duty &&
          button(say("Use the table's buttons"), () => this.#aim()),
        proposal !== undefined && button(say("Put it here"), () => this.#choose({ site: proposal }), "primary"),
      ),
    ];
  }

  /**
   * @param {Action} action
   * @param {Draft} draft
   */
  #form(action, draft) {
    const form = new CardForm(action, draft.counts);
    draft.counts = form.counts;
    const send = button(action.label, () => this.#play(form.move), "primary");
    send.disabled = !form.isComplete;
    const changed = () => {
      this.#remark = "";
      this.#show();
    };
    return [form.rows(this.feed.art, changed), html("div", { class: "plain" }, this.#wayBack(action, draft), send)];
  }

  /**
   * @param {Action} action
   * @param {Draft} draft
   */
  #wayBack(action, draft) {
    return (action !== this.#duty || draft.taps.length > 0) && button(say("Cancel"), () => this.#cancel(), "back");
  }

  /** The sites that can be chosen now, for those who cannot see or touch the board. */
  get places() {
    const sites = this.#sending ? [] : this.#entry.targets();
    return sites.map((site) => ({ name: this.feed.art.sites[site].name, choose: () => this.#choose({ site }) }));
  }

  #show() {
    const [action, draft, entry] = [this.#action, this.#draft, this.#entry];
    const isForm = Boolean(action?.form.length);
    const controls =
      action && draft ? (isForm ? this.#form(action, draft) : this.#question(action, draft)) : this.#menu();
    remember("draft", draft ? JSON.stringify(draft) : "");
    const sites = draft?.proposal === undefined ? [] : [draft.proposal];
    const targets = this.#sending ? [] : entry.targets().filter((site) => site !== sites[0]);
    this.board.draw(this.feed.position, {
      targets,
      chosen: [...entry.chosen(), ...(action?.piece ? [] : sites)],
      ghost: action?.piece && { piece: action.piece, sites },
    });

    const focused = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.key;
    this.element.dataset.mode = !action ? "menu" : isForm ? "form" : entry.targets().length > 0 ? "place" : "choice";
    this.element.dataset.ply = this.#sending ? "" : String(this.feed.position.ply);
    this.element.inert = this.#sending;
    const remark = this.#sending ? html("p", { class: "sending" }, say("Sending your move…")) : null;
    fill(this.element, remark, this.#remark && html("p", { class: "problem", role: "alert" }, this.#remark), controls);
    Array.from(this.element.querySelectorAll("button"))
      .find((each) => focused && each.dataset.key === focused)
      ?.focus();
  }
}
