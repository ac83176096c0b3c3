// How a match stands, in words and figures: whose turn it is, and each seat's score and clock.
import { sizeOf } from "./board.js";
import { chip, html, say } from "./dom.js";

/**
 * @param {Summary} match
 * @param {number} seat
 */
export function nameOf(match, seat) {
  const { name, computer, title } = match.seats[seat - 1];
  const isTheComputer = computer && match.seats.filter((each) => each.computer).length === 1;
  return name ?? (isTheComputer ? say("Computer") : computer ? say("Computer (%1)", title) : title);
}

/**
 * @param {Match} match
 * @param {string} vote The move that the reader has voted for, if any.
 */
export function headline(match, vote = "") {
  if (match.stage === "open") return say("Waiting for players. Seats free: %1", match.free);
  if (match.stage === "paused") return match.halted ? say("The teacher has paused the class") : say("Paused");
  if (match.unfinished) return say("Not finished");
  if (match.over && match.winners.length === 0) return say("It is a draw");
  if (match.over && match.winners.includes(match.seat)) return say("You have won");
  if (match.over) return say("Won by %1", match.winners.map((seat) => nameOf(match, seat)).join(", "));
  if (vote) return say("You voted for %1", vote);
  if (match.to_move === 0) return say("Chance decides…");
  if (match.to_move !== match.seat) return say("%1 to move", nameOf(match, match.to_move));
  return match.votes ? say("Vote for your team's move") : say("Your turn");
}

/** @param {number} milliseconds */
function clockText(milliseconds) {
  const seconds = Math.ceil(Math.max(0, milliseconds) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {import("./feed.js").Feed} feed
 * @param {number} seat
 */
export function clockOf({ match, heardAt }, seat) {
  const running = match.on_the_clock === seat ? performance.now() - heardAt : 0;
  return match.time_left_ms && html("time", {}, clockText(match.time_left_ms[seat - 1] - running));
}

/** @param {import("./feed.js").Feed} feed */
export function seatRows(feed) {
  const { match, position, art } = feed;
  return match.seats.map(({ title, name, computer }, index) => {
    const seat = index + 1;
    const inHand = sizeOf(position.piles.filter((_, site) => art.sites[site].holder === seat).flat());
    const figures = position.counters
      .filter((counter) => counter.seat === seat)
      .map((counter) => `${counter.name.replaceAll("_", " ")} ${counter.value}`);
    if (inHand > 0) figures.push(say("%1 in hand", inHand));
    if (match.scores) figures.push(say("score %1", match.scores[index]));
    const who = name || computer ? nameOf(match, seat) : say("%1 is free", title);
    return html(
      "li",
      { "aria-current": match.stage === "playing" && match.to_move === seat && "true" },
      chip(art.colours[index]),
      html("bdi", {}, seat === match.seat ? say("%1 (you)", who) : who),
      html("span", { class: "muted" }, figures.join(" · ")),
      clockOf(feed, seat),
    );
  });
}

/** @param {import("./feed.js").Feed} feed */
export function details({ match, position }) {
  // A scripted game has too many for one line.
  const withFigures = !position.panel;
  const { votes } = match;
  const leading = votes?.moves?.slice(0, 3).map(({ move, votes: count }) => `${move} (${count})`);
  return [
    match.ending,
    withFigures && position.dice.length > 0 && say("Rolled: %1", position.dice.join(" + ")),
    ...position.counters
      .filter((counter) => withFigures && counter.seat === 0)
      .map((counter) => `${counter.name} ${counter.value}`),
    votes && match.stage === "playing" && votes.voters > 0 && say("%1 of %2 have voted", votes.cast, votes.voters),
    leading?.join(", "),
  ]
    .filter(Boolean)
    .join(" · ");
}
