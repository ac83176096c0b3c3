// Cards: a seat's hand, what an action costs, and forms in which they are counted out.
import { pieceIcon } from "./board.js";
import { button, fill, html, say } from "./dom.js";

/**
 * @param {Art} art
 * @param {number} kind
 */
export function nameOfKind(art, kind) {
  return art.pieces[kind]?.name ?? say("Hidden piece");
}

/**
 * A card that has a colour of its own needs no mark of its owner.
 * @param {Art} art
 * @param {Piece} piece
 * @returns {Piece}
 */
export function asCard(art, [kind, owner]) {
  const looks = art.pieces[kind]?.looks;
  return [kind, looks && looks[owner].colour === looks[0].colour ? 0 : owner];
}

/**
 * @param {Position} position
 * @param {number} seat
 */
export function handOf({ panel, piles }, seat) {
  return panel && seat > 0 ? piles[panel.hands[seat - 1]] : [];
}

/**
 * @param {Run[]} hand
 * @param {number} kind
 */
function countIn(hand, kind) {
  return hand.reduce((sum, run) => sum + (run[0] === kind ? run[2] : 0), 0);
}

/**
 * One picture for each card. Those that the hand lacks are faint.
 * @param {Art} art
 * @param {Run[]} cost
 * @param {Run[]} hand
 */
export function costIcons(art, cost, hand) {
  const mostPictures = 4;
  const pictures = cost.map(([kind, , count]) => {
    const held = countIn(hand, kind);
    /** @param {boolean} lacking */
    const picture = (lacking) => html("span", { class: lacking && "lacking" }, pieceIcon(art, [kind, 0]));
    if (count > mostPictures) return [String(count), picture(held < count)];
    return Array.from({ length: count }, (_, place) => picture(place >= held));
  });
  return html("span", { class: "cost", "aria-hidden": "true" }, pictures);
}

/**
 * The player's own cards. What has just come or gone is marked.
 * @param {import("./feed.js").Feed} feed
 */
export function handRow(feed) {
  const row = html("ul", { class: "hand", "aria-label": say("Your cards") });
  /** @type {Run[] | null} */
  let before = null;
  feed.follow(() => {
    const { art, match, position } = feed;
    const hand = handOf(position, match.seat);
    if (JSON.stringify(hand) === JSON.stringify(before)) return;
    const cards = [...new Set(hand.map((run) => run[0]))].map((kind) => {
      const count = countIn(hand, kind);
      const change = before ? count - countIn(before, kind) : 0;
      const name = nameOfKind(art, kind);
      return html(
        "li",
        { class: change > 0 && "gained", "aria-label": `${count} ${name}` },
        pieceIcon(art, asCard(art, [kind, match.seat])),
        html("small", {}, name),
        html("b", {}, String(count)),
        change !== 0 && html("i", {}, change > 0 ? `+${change}` : `−${-change}`),
      );
    });
    fill(row, cards.length > 0 ? cards : html("li", { class: "none" }, say("You have no cards.")));
    before = hand;
  });
  row.hidden = feed.match.seat === 0;
  return row;
}

/** @param {number[]} counts */
const sumOf = (counts) => counts.reduce((sum, count) => sum + count, 0);

/** Counts for an action's form: a row for each question, and a stepper for each kind of card. */
export class CardForm {
  /**
   * @param {Action} action
   * @param {number[][]} counts As they were left. They are cut down to what is allowed now.
   */
  constructor(action, counts) {
    this.action = action;
    this.counts = action.form.map(({ kinds }, row) =>
      kinds.map(({ most }, at) => Math.min(most, counts[row]?.[at] ?? 0)),
    );
  }

  get isComplete() {
    return this.action.form.every(({ total }, row) => total === undefined || total === sumOf(this.counts[row]));
  }

  get move() {
    const bundles = this.action.form.map(({ kinds }, row) =>
      kinds.flatMap(({ word }, at) => (this.counts[row][at] > 0 ? this.counts[row][at] + word : [])).join("+"),
    );
    return [this.action.head, ...bundles.map((bundle) => bundle || "none")].join("/");
  }

  /**
   * @param {Art} art
   * @param {() => void} changed
   */
  rows(art, changed) {
    return this.action.form.map(({ question, kinds, total }, row) => {
      const counts = this.counts[row];
      const steppers = kinds.map(({ kind, most }, at) => {
        const name = nameOfKind(art, kind);
        /**
         * @param {Child} face
         * @param {string} label
         * @param {number} step
         * @param {boolean} possible
         */
        const stepper = (face, label, step, possible) => {
          const made = button(face, () => {
            counts[at] += step;
            changed();
          });
          made.setAttribute("aria-label", label);
          made.dataset.key = `${row} ${at} ${step}`;
          made.disabled = !possible;
          return made;
        };
        const hasRoom = counts[at] < most && sumOf(counts) < (total ?? Infinity);
        return html(
          "div",
          { class: counts[at] > 0 ? "stepper some" : "stepper" },
          stepper([pieceIcon(art, [kind, 0]), "+"], say("More: %1", name), 1, hasRoom),
          html("output", { "aria-label": name }, String(counts[at])),
          stepper("−", say("Fewer: %1", name), -1, counts[at] > 0),
        );
      });
      const progress = total !== undefined && html("b", {}, say("%1 of %2", sumOf(counts), total));
      return html(
        "div",
        { class: "bundle", role: "group", "aria-label": question },
        html("p", {}, question, progress),
        html("div", {}, steppers),
      );
    });
  }
}
