// The screen of one match, for a player or a spectator.
import { button, chip, chooser, field, fill, form, html, say, sheet, showPage } from "./dom.js";
import { Feed } from "./feed.js";
import { showGuide } from "./guide.js";
import { recall } from "./memory.js";
import { Play } from "./play.js";
import { showInvitation, showPersonalLink } from "./share.js";
import { details, headline, nameOf, seatRows } from "./standing.js";

/** @param {Feed} feed */
function joining(feed) {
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
function offerBar(feed) {
  const { offer, seat, stage, halted } = feed.match;
  if (stage === "paused" && seat > 0 && !halted)
    return button(say("Go on playing"), () => feed.ask("resume"), "primary");
  if (stage === "open" && seat > 0) return button(say("Invite friends"), () => showInvitation(feed), "primary");
  if (!offer) return null;
  const who = nameOf(feed.match, offer.by);
  const sentences = {
    "take-back": say("%1 asks to take a move back.", who),
    draw: say("%1 offers a draw.", who),
    pause: say("%1 asks for a pause.", who),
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
 */
function showMenu(feed, inClass) {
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
      decides &&
        item(say("Ask to take back"), () =>
          feed.ask("offer", { offer: "take-back", take_backs: feed.position.take_backs }),
        ),
      decides && item(say("Offer a draw"), () => feed.ask("offer", { offer: "draw" })),
      decides && !inClass && item(say("Pause and save"), () => feed.ask("offer", { offer: "pause" })),
      decides && item(say("Resign"), () => askToResign(feed)),
      feed.position.moves.length > 0 && item(say("Choose a move from a list"), () => askForMove(feed)),
      !inClass && item(say("Invite"), () => showInvitation(feed)),
      seat > 0 && item(say("Play on another device"), () => showPersonalLink(feed)),
      seat > 0 && stage === "open" && item(say("Leave"), () => feed.ask("leave").then(() => location.assign("/"))),
      !inClass && item(say("Back to the lobby"), () => location.assign("/")),
    ),
  );
}

/**
 * @param {import("./connection.js").Connection} connection
 * @param {string} id
 */
export async function showMatch(connection, id, inClass = false) {
  const feed = await Feed.open(connection, id);
  const play = new Play(feed);
  const state = html("h2", { id: "state", role: "status" });
  const detail = html("p", { class: "muted" });
  const seats = html("ul", { class: "seats" });
  const offers = html("div", { class: "row" });
  const join = joining(feed);
  const header = html(
    "header",
    {},
    html("h1", {}, feed.match.name || feed.match.title),
    button(say("How to play"), () => showGuide(feed), "quiet"),
    button(say("More"), () => showMenu(feed, inClass), "quiet"),
  );
  showPage(
    html(
      "div",
      { class: "match" },
      header,
      html("div", { class: "state" }, state, detail),
      play.board.element,
      html("div", { class: "side" }, join, offers, play.controls, seats),
    ),
  );

  feed.follow(() => {
    const { match } = feed;
    const due = match.stage === "playing" && match.seat > 0 && match.to_move === match.seat;
    state.textContent = headline(match);
    state.classList.toggle("due", due);
    detail.textContent = details(feed);
    document.title = due ? say("Your turn: %1", match.title) : match.title;
    join.hidden = match.stage !== "open" || match.seat > 0;
    play.board.element.classList.toggle("paused", match.stage === "paused");
    fill(offers, offerBar(feed));
    fill(seats, seatRows(feed));
  });
  setInterval(() => feed.match.on_the_clock && fill(seats, seatRows(feed)), 250);
}
