// Before a scripted game and after it: seeing the map, shuffling, inviting, starting, and playing again.
import { button, chooser, field, form, html, say, sheet } from "./dom.js";
import { optionFields } from "./games.js";
import { recall, remember } from "./memory.js";
import { showInvitation } from "./share.js";

/**
 * A list that this browser remembers the choice from.
 * @param {string} key
 * @param {string} usual
 * @param {[string, string][]} entries
 */
function preference(key, usual, entries) {
  const list = chooser(entries);
  list.value = recall(key) || usual;
  list.addEventListener("change", () => remember(key, list.value));
  return list;
}

/**
 * @param {import("./feed.js").Feed} feed
 * @param {Game} game
 */
function askForOptions(feed, game) {
  const { fields, chosen } = optionFields(game.options);
  sheet(
    say("Options"),
    form(say("Use these"), () => feed.ask("again", { options: chosen() }), fields),
  );
}

/**
 * For somebody who has a seat in a match that waits to be started.
 * @param {import("./feed.js").Feed} feed
 */
export async function startCard(feed) {
  /** @type {Game} */
  const game = await feed.connection.call("GET", `${feed.path}/game`);
  const level = preference("computer", "medium", [
    ["easy", say("Computer: easy")],
    ["medium", say("Computer: medium")],
    ["strong", say("Computer: strong")],
  ]);
  const pace = preference("pace", "1500", [
    ["2500", say("Leisurely")],
    ["1500", say("Steady")],
    ["600", say("Brisk")],
    ["0", say("At once")],
  ]);
  const computers = html(
    "div",
    { class: "fields" },
    field(say("Empty seats"), level),
    field(say("Computers' pace"), pace),
  );
  feed.follow(() => (computers.hidden = feed.match.seats.every((seat) => seat.name)));
  return html(
    "div",
    { class: "fields" },
    html(
      "div",
      { class: "plain" },
      button(say("Invite friends"), () => showInvitation(feed), "open"),
      game.shuffles && button(say("Shuffle"), () => feed.ask("again", { shuffle: true }), "open"),
      game.options.length > 0 && button(say("Options"), () => askForOptions(feed, game), "open"),
    ),
    computers,
    button(
      say("Start the game"),
      () => feed.ask("start", { computer: level.value, pace_ms: Number(pace.value) }),
      "primary",
    ),
  );
}

/**
 * Once a match is over. Nobody is hurried away from a result.
 * @param {import("./feed.js").Feed} feed
 */
export function againButton(feed) {
  const { next, seat, halted } = feed.match;
  const isInClass = halted !== undefined;
  if (next) return button(say("To the next game"), () => feed.goOn(), "primary");
  return (
    seat > 0 && !isInClass && button(say("Play again"), () => feed.ask("again").then(() => feed.goOn()), "primary")
  );
}
