// A script's sentences as people like to read them: with the players' own names, and pictures of the cards.
import { pieceIcon } from "./board.js";
import { chip, html } from "./dom.js";

/** @param {string} text */
function literally(text) {
  return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}

/**
 * Rules speak of "Red", and a family of Ann.
 * @param {import("./feed.js").Feed} feed
 * @param {string} sentence
 * @returns {Child[]}
 */
export function illustrated({ match, art }, sentence) {
  const titles = match.seats.map((seat) => seat.title);
  const names = art.pieces.map((piece) => piece.name);
  /** @param {string[]} words */
  const anyOf = (words) => words.filter(Boolean).map(literally).join("|") || "$^";
  const pattern = new RegExp(`(^|\\P{L})(?:(${anyOf(titles)})|(\\d+) (${anyOf(names)})(\\p{L}{0,2}))(?!\\p{L})`, "gu");
  /** @type {Child[]} */
  const parts = [];
  let done = 0;
  for (const { 0: whole, 1: before, 2: title, 3: count, 4: name, 5: plural, index = 0 } of sentence.matchAll(pattern)) {
    const seat = titles.indexOf(title);
    const icon = name && html("span", { "aria-hidden": "true" }, pieceIcon(art, [names.indexOf(name), 0]));
    parts.push(
      sentence.slice(done, index) + before,
      title
        ? html("bdi", { class: "mention" }, chip(art.colours[seat]), match.seats[seat].name ?? title)
        : html("span", { class: "mention" }, `${count} `, icon, name + plural),
    );
    done = index + whole.length;
  }
  return [...parts, sentence.slice(done)];
}
