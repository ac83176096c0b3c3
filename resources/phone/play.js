// The board as a player's fingers work it, with the buttons and the tray of pieces under it.
import { Board, pieceIcon, sizeOf } from "./board.js";
import { button, fill, html, say, sentenceOf } from "./dom.js";
import { Entry, same } from "./entry.js";
import { recall, remember } from "./memory.js";

/** On smaller cells a finger often misses, so a move is shown before it is made. */
const fingerPixels = 32;

export class Play {
  controls = html("div", { class: "controls" });
  #refusal = "";
  /** @type {number[]} The site of an own piece that has just been tapped, but cannot move. */
  #stuck = [];
  /** @type {Piece | null} */
  #held = null;
  /** @type {Tap[]} What could be confirmed. The first is shown. */
  #proposals = [];
  #sending = false;
  #turn = "";

  /** @param {import("./feed.js").Feed} feed */
  constructor(feed) {
    this.feed = feed;
    this.board = new Board(feed.art);
    this.entry = new Entry(feed.art, []);
    this.board.element.addEventListener("click", (event) => this.#touch(this.board.pointOf(event)));
    feed.follow(() => this.#takeTurn());
    if (feed.unsent) this.#send(feed.unsent);
  }

  #takeTurn() {
    const { position, art, match } = this.feed;
    // A vote or an offer must not snatch away a half-made move.
    const turn = [position.ply, position.take_backs, position.moves.length].join();
    if (turn !== this.#turn) {
      this.#turn = turn;
      this.entry = new Entry(art, position.moves);
      const half = JSON.parse(recall("half") || "{}");
      const resumes = half.turn === turn && half.match === match.id;
      this.entry.taps = resumes ? half.taps : [];
      this.#held = resumes ? half.held : null;
      this.#proposals = resumes ? half.proposals : [];
      this.#stuck = [];
      this.#refusal = "";
    }
    this.#show();
  }

  #startOver() {
    this.entry.taps = [];
    this.#held = null;
    this.#proposals = [];
    this.#show();
  }

  /** @param {{x: number, y: number}} point */
  #touch(point) {
    if (this.#sending) return;
    this.#refusal = "";
    const { entry } = this;
    const site = entry.siteAt(point);
    if (this.#held) {
      const ways = entry.placementsAt(this.#held, point);
      const again = ways.findIndex((tap) => same(tap, this.#proposals[0])) + 1;
      this.#proposals = [...ways.slice(again), ...ways.slice(0, again)];
      if (ways.length === 0) this.#refusal = say("That piece cannot lie there.");
    } else if (site !== undefined && entry.targets().includes(site)) {
      const lastTap = !entry.moves.some(
        (move) => same(move.taps[entry.taps.length], { site }) && move.taps.length > entry.taps.length + 1,
      );
      const risky = lastTap && this.board.cellPixels < fingerPixels && !same(this.#proposals[0], { site });
      if (risky) this.#proposals = [{ site }];
      else this.#choose({ site });
    } else if (site !== undefined) {
      this.#miss(site);
    }
    this.#show();
  }

  /** @param {number} site */
  async #miss(site) {
    const { entry, feed } = this;
    const before = entry.chosen();
    const starts = entry.moves.some((move) => move.taps.length > 1 && move.taps[0].site === site);
    this.#proposals = [];
    if (before.length > 0 && starts) {
      entry.taps = site === before[0] ? [] : [{ site }];
    } else if (entry.forms().length > 0 && entry.targets().length === 0) {
      this.#refusal = say("Choose a piece below first.");
    } else {
      const turn = this.#turn;
      // People go on to tap where the piece should go, and the answer must still be about that piece.
      const isOwn = feed.position.piles[site].at(-1)?.[1] === feed.match.seat;
      const from = before.length > 0 || isOwn ? before : this.#stuck;
      if (isOwn && before.length === 0 && entry.moves.some((move) => move.taps.length > 1)) this.#stuck = [site];
      const why = await feed.ask("why", { sites: [...from, site] }).then((answer) => answer.why, sentenceOf);
      if (turn === this.#turn) this.#refusal = why;
      this.#show();
    }
  }

  /** @param {Tap} tap */
  #choose(tap) {
    this.entry.taps.push(tap);
    this.#stuck = [];
    this.#held = null;
    this.#proposals = [];
    this.#refusal = "";
    if (this.entry.next().length === 0) this.#finish();
    this.#show();
  }

  #finish() {
    const { ply, take_backs } = this.feed.position;
    this.#send({ move: this.entry.whole()?.move ?? "", ply, take_backs });
  }

  /** @param {SentMove} move */
  async #send(move) {
    this.#sending = true;
    this.#show();
    await this.feed.send(move).catch((error) => (this.#refusal = sentenceOf(error)));
    this.#sending = false;
    this.#startOver();
  }

  /** Before the first tap, only where they are few and so not obvious. */
  #hints() {
    const { entry, feed } = this;
    if (this.#held) {
      // A fence can lie almost anywhere, and so many dots would hide the board.
      const room = entry.placements(this.#held).flatMap((tap) => tap.sites ?? []);
      return room.filter((site) => feed.art.sites[site].kind === "cell");
    }
    const targets = entry.targets();
    const few =
      targets.length <= 4 ||
      (targets.length < feed.art.sites.length / 4 && targets.every((site) => feed.position.piles[site].length === 0));
    return entry.taps.length > 0 || (few && !feed.art.upright) ? targets : [];
  }

  /** @param {Tap} tap */
  #labelOf(tap) {
    const { art, position } = this.feed;
    if (tap.site === undefined) return tap.piece ? pieceIcon(art, tap.piece) : tap.label;
    const pile = position.piles[tap.site];
    return pile.length > 0 ? [pieceIcon(art, pile[pile.length - 1]), ` ${sizeOf(pile)}`] : art.sites[tap.site].name;
  }

  #buttons() {
    const { entry } = this;
    const [proposal, ...others] = this.#proposals;
    const turn = () => {
      this.#proposals = [...others, proposal];
      this.#show();
    };
    return [
      proposal && button(say("Put it here"), () => this.#choose(proposal), "primary"),
      others.length > 0 && button(say("Another way"), turn),
      entry.taps.length > 0 && entry.whole() && button(say("Stop here"), () => this.#finish(), "primary"),
      entry.choices().map((tap) => button(this.#labelOf(tap), () => this.#choose(tap))),
      entry.taps.length > 0 && button(say("Start over"), () => this.#startOver(), "quiet"),
    ];
  }

  #tray() {
    return this.entry.forms().map((piece) => {
      const held = same(piece, this.#held ?? undefined);
      const made = button(pieceIcon(this.feed.art, piece), () => {
        this.#held = held ? null : piece;
        this.#proposals = [];
        this.#refusal = "";
        this.#show();
      });
      made.setAttribute("aria-pressed", String(held));
      return made;
    });
  }

  #show() {
    const { entry, feed } = this;
    const [proposal] = this.#proposals;
    remember(
      "half",
      JSON.stringify({
        match: feed.match.id,
        turn: this.#turn,
        taps: this.#sending ? [] : entry.taps,
        held: this.#held,
        proposals: this.#proposals,
      }),
    );
    const chosen = [...entry.chosen(), ...(proposal?.site === undefined ? [] : [proposal.site])];
    this.board.draw(feed.position, { targets: this.#sending ? [] : this.#hints(), chosen, ghost: proposal });
    fill(
      this.controls,
      this.#refusal && html("p", { class: "problem", role: "alert" }, this.#refusal),
      this.#sending
        ? html("p", { class: "muted" }, say("Sending your move…"))
        : [html("div", { class: "row" }, this.#buttons()), html("div", { class: "tray" }, this.#tray())],
    );
  }
}
