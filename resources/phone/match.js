// The screen of one match, for a player or a spectator.
import { button, fill, html, say, showPage } from "./dom.js";
import { Feed } from "./feed.js";
import { showGuide } from "./guide.js";
import { joining, offerBar, showMenu } from "./menu.js";
import { announcements } from "./notices.js";
import { Play } from "./play.js";
import { showScripted } from "./scripted.js";
import { details, headline, seatRows } from "./standing.js";

/**
 * @param {import("./connection.js").Connection} connection
 * @param {string} id
 */
export async function showMatch(connection, id, inClass = false) {
  const feed = await Feed.open(connection, id);
  feed.follow(() => feed.match.replaced && feed.goOn());
  if (feed.position.panel) return showScripted(feed, inClass);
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
      html("div", { class: "side" }, announcements(feed), join, offers, play.controls, seats),
    ),
  );

  feed.follow(() => {
    const { match } = feed;
    const due = match.stage === "playing" && match.seat > 0 && match.to_move === match.seat;
    state.textContent = headline(match, feed.vote);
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
