// What every match's screen has beside the game itself: joining, offers, and the menu.
import { button, chip, chooser, field, fill, form, html, say, sheet } from "./dom.js";
import { recall } from "./memory.js";
import { showInvitation, showPersonalLink } from "./share.js";
import { againButton } from "./staging.js";
import { nameOf } from "./standing.js";

/** @typedef {import("./feed.js").Feed} Feed */

/** @param {Feed} feed */
export function joining(feed) {
  const name = html("input", { value: recall("name"), required: true, maxlength: 40 });
  const seats = html("div", { class: "row" });
  /** @param {number} seat */
  const join = async (seat) => {
    await feed.ask("join", { seat, name: name.value });
    // The board is then drawn from that seat's side.
    location.reload();
  };
  feed.follow(() => {
    const offers = feed.match.seats.map(
      (seat, index) =>
        !seat.name &&
        !seat.computer &&
        button([chip(feed.art.colours[index]), say("Play as %1", seat.title)], () => join(index + 1), "primary"),
    );
    fill(seats, offers);
  });
  return html("div", { class: "card" }, field(say("Your name"), name), seats);
}

/** @param {Feed} feed */
export function offerBar(feed) {
  const { offer, seat, stage, halted } = feed.match;
  if (stage === "paused" && seat > 0 && !halted)
    return button(say("Go on playing"), () => feed.ask("resume"), "primary");
  if (stage === "open" && seat > 0) return button(say("Invite friends"), () => showInvitation(feed), "primary");
  if (stage === "over") return againButton(feed);
  if (!offer) return null;
  const who = nameOf(feed.match, offer.by);
  const sentences = {
    "take-back": say("%1 asks to take a move back.", who),
    draw: say("%1 offers a draw.", who),
    pause: say("%1 asks for a pause.", who),
    restart: say("%1 asks to begin the game anew.", who),
  };
  const answers = offer.waiting_for.includes(seat)
    ? [button(say("Accept"), () => feed.ask("accept"), "primary"), button(say("Decline"), () => feed.ask("decline"))]
    : offer.by === seat && button(say("Withdraw"), () => feed.ask("decline"));
  return html("div", { class: "card row" }, html("p", {}, sentences[offer.offer]), answers);
}

/** @param {Feed} feed */
function askToResign(feed) {
  const dialog = sheet(
    say("Resign?"),
    html("p", {}, say("That ends the match, and you lose it.")),
    button(say("Yes, resign"), () => feed.ask("resign").then(() => dialog.close()), "primary"),
  );
}

/** @param {Feed} feed */
function askToRestart(feed) {
  const dialog = sheet(
    say("Begin anew?"),
    html("p", {}, say("If the others agree, this game ends, and a new one is set up with the same players.")),
    button(say("Yes, begin anew"), () => feed.ask("offer", { offer: "restart" }).then(() => dialog.close()), "primary"),
  );
}

/** @param {Place[]} places */
function askForPlace(places) {
  const list = chooser(places.map(({ name }) => [name, name]));
  const choose = () => {
    dialog.close();
    places[list.selectedIndex].choose();
  };
  const dialog = sheet(say("Choose a place from a list"), form(say("Put it here"), choose, field(say("Place"), list)));
}

/**
 * For those who cannot see or touch the board.
 * @param {Feed} feed
 */
function askForMove(feed) {
  const { moves, ply, take_backs } = feed.position;
  const list = chooser(moves.map(({ move }) => [move, move]));
  const send = () => feed.ask("moves", { move: list.value, ply, take_backs }).then(() => dialog.close());
  const dialog = sheet(say("Choose a move"), form(say("Make this move"), send, field(say("Move"), list)));
}

/**
 * @param {Feed} feed
 * @param {boolean} inClass
 * @param {MenuItem[]} first
 * @param {Place[]} places
 */
export function showMenu(feed, inClass, first = [], places = []) {
  const { seat, stage, votes } = feed.match;
  const decides = seat > 0 && stage === "playing" && !votes;
  /**
   * @param {string} title
   * @param {() => unknown} act
   */
  const item = (title, act) =>
    button(title, () => {
      menu.close();
      return act();
    });
  const menu = sheet(
    say("More"),
    html(
      "nav",
      {},
      first.map(([title, act]) => item(title, act)),
      seat > 0 &&
        stage === "open" &&
        !feed.position.panel &&
        item(say("Start with computers in the empty seats"), () => feed.ask("start")),
      decides &&
        item(say("Ask to take back"), () =>
          feed.ask("offer", { offer: "take-back", take_backs: feed.position.take_backs }),
        ),
      decides && item(say("Offer a draw"), () => feed.ask("offer", { offer: "draw" })),
      decides && !inClass && item(say("Pause and save"), () => feed.ask("offer", { offer: "pause" })),
      decides && !inClass && item(say("Begin anew"), () => askToRestart(feed)),
      decides && item(say("Resign"), () => askToResign(feed)),
      feed.position.moves.length > 0 && item(say("Choose a move from a list"), () => askForMove(feed)),
      places.length > 0 && item(say("Choose a place from a list"), () => askForPlace(places)),
      !inClass && item(say("Invite"), () => showInvitation(feed)),
      seat > 0 && item(say("Play on another device"), () => showPersonalLink(feed)),
      seat > 0 &&
        stage === "open" &&
        item(say("Leave"), () => feed.ask("leave").then(() => location.assign("/#lobby"))),
      !inClass && item(say("Back to the lobby"), () => location.assign("/#lobby")),
    ),
  );
}
