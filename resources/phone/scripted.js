// The screen of a scripted game, which has hands, prompts and actions. It knows no game.
import { sizeOf } from "./board.js";
import { costIcons, handOf, handRow } from "./cards.js";
import { Desk } from "./desk.js";
import { button, chip, fill, html, say, sheet, showPage, svg } from "./dom.js";
import { showGuide } from "./guide.js";
import { joining, offerBar, showMenu } from "./menu.js";
import { announcements, ticker } from "./notices.js";
import { illustrated } from "./sentences.js";
import { startCard } from "./staging.js";
import { clockOf, details, headline } from "./standing.js";

/** Where a die's pips lie, from one to six, on a grid that is numbered in reading order. */
const pips = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {number} face */
function die(face) {
  const marks = [...(pips[face - 1] ?? "")].map((place) =>
    svg("circle", { cx: 5 + 5 * (Number(place) % 3), cy: 5 + 5 * Math.floor(Number(place) / 3), r: 1.9 }),
  );
  const body = svg("rect", { x: 0.5, y: 0.5, width: 19, height: 19, rx: 4 });
  return svg(
    "svg",
    { viewBox: "0 0 20 20" },
    body,
    marks.length > 0 ? marks : svg("text", { x: 10, y: 14 }, String(face)),
  );
}

/** @param {import("./feed.js").Feed} feed */
function diceTray(feed) {
  const tray = html("div", { class: "dice", role: "img" });
  feed.follow(() => {
    const { dice } = feed.position;
    const label = say("Rolled: %1", dice.join(" + "));
    tray.hidden = dice.length === 0;
    if (label !== tray.getAttribute("aria-label")) fill(tray, dice.map(die));
    tray.setAttribute("aria-label", label);
  });
  return tray;
}

/** @param {import("./feed.js").Feed} feed */
function showStanding({ match, position, art }) {
  const seats = match.seats.map((_, index) => index + 1);
  /**
   * @param {string} title
   * @param {(number | undefined)[]} values
   */
  const row = (title, values) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, title),
      values.map((value) => html("td", {}, String(value ?? ""))),
    );
  const names = [...new Set(position.counters.filter((counter) => counter.seat > 0).map((counter) => counter.name))];
  /** @param {string} name */
  const valuesOf = (name) =>
    seats.map((seat) => position.counters.find((each) => each.name === name && each.seat === seat)?.value);
  const heads = match.seats.map(({ name, title }, index) => html("th", {}, chip(art.colours[index]), name ?? title));
  const held = seats.map((seat) => sizeOf(handOf(position, seat)));
  sheet(
    say("How it stands"),
    html(
      "table",
      { class: "figures" },
      html("tr", {}, html("td"), heads),
      match.scores && row(say("Points"), match.scores),
      row(say("Cards in hand"), held),
      names.map((name) => row(name, valuesOf(name))),
    ),
    html(
      "table",
      { class: "figures" },
      position.counters.filter((counter) => counter.seat === 0).map(({ name, value }) => row(name, [value])),
    ),
  );
}

/** @param {import("./feed.js").Feed} feed */
function seatCards(feed) {
  const { match, position, art } = feed;
  return match.seats.map(({ title, name, computer }, index) => {
    const seat = index + 1;
    const [points, cards] = [match.scores?.[index], sizeOf(handOf(position, seat))];
    const role = seat === match.seat ? say("You") : computer ? say("Computer") : name ? title : say("Free");
    const figures = [
      points !== undefined && html("b", { class: "points", "aria-label": say("Points: %1", points) }, String(points)),
      seat === match.seat
        ? html("small", {}, role)
        : html("b", { class: "held", "aria-label": say("Cards: %1", cards) }, String(cards)),
      clockOf(feed, seat),
    ];
    const made = button(
      [html("bdi", {}, name ?? title), html("span", {}, match.stage === "open" ? html("small", {}, role) : figures)],
      () => showStanding(feed),
      name || computer ? "seat" : "seat free",
    );
    made.style.setProperty("--colour", art.colours[index]);
    const isLit = match.over ? match.winners.includes(seat) : match.stage === "playing" && match.awaited.includes(seat);
    if (isLit) made.setAttribute("aria-current", "true");
    return made;
  });
}

/** @param {import("./feed.js").Feed} feed */
function showActions({ art, position, match }) {
  const lines = position.panel?.actions.map(({ label, help, cost, why_not }) =>
    html(
      "li",
      {},
      html("p", { class: "row" }, html("strong", {}, label), costIcons(art, cost, handOf(position, match.seat))),
      html("p", {}, help),
      html("p", { class: "muted" }, why_not),
    ),
  );
  sheet(say("What can I do?"), html("ul", { class: "log" }, lines?.length ? lines : say("Nothing just now.")));
}

/** @param {import("./feed.js").Feed} feed */
function promptOf(feed) {
  const { match, position } = feed;
  if (match.stage === "open" && match.seat > 0 && position.ply === 0) return say("Start when everybody is here.");
  if (match.stage === "open" && match.free > 0) return say("Choose a colour to join the game.");
  return match.stage === "playing" && position.panel?.prompt && !feed.vote
    ? illustrated(feed, position.panel.prompt)
    : headline(match, feed.vote);
}

/**
 * @param {import("./feed.js").Feed} feed
 * @param {boolean} inClass
 */
export async function showScripted(feed, inClass) {
  const desk = new Desk(feed);
  const seats = html("div", { class: "players" });
  const prompt = html("h2", { id: "state", role: "status" });
  const notes = html("p", { class: "notes" });
  const offers = html("div", { class: "plain" });
  const join = joining(feed);
  const start = feed.match.stage === "open" && feed.match.seat > 0 ? await startCard(feed) : html("div");
  const [news, hand] = [ticker(feed), handRow(feed)];
  /**
   * @param {string} sign
   * @param {string} label
   * @param {() => unknown} act
   */
  const roundButton = (sign, label, act) => {
    const made = button(sign, act, "round");
    made.setAttribute("aria-label", (made.title = label));
    return made;
  };
  /** @returns {MenuItem[]} */
  const ownItems = () => [
    [say("What can I do?"), () => showActions(feed)],
    [say("How it stands"), () => showStanding(feed)],
  ];
  const tools = html(
    "div",
    { class: "tools" },
    roundButton("?", say("How to play"), () => showGuide(feed)),
    roundButton("⋯", say("More"), () => showMenu(feed, inClass, ownItems(), desk.places)),
  );
  const screen = html(
    "div",
    { class: "scripted" },
    seats,
    html("div", { class: "scene" }, desk.board.element, diceTray(feed), tools),
    html(
      "div",
      { class: "lower" },
      announcements(feed),
      news,
      html("div", { class: "prompt" }, prompt, notes),
      join,
      start,
      offers,
      desk.element,
    ),
    hand,
  );
  screen.style.setProperty("--background", feed.art.background);
  showPage(screen);

  let wasDue = true;
  feed.follow(() => {
    const { match, position } = feed;
    const due = match.stage === "playing" && match.awaited.includes(match.seat);
    // A phone is often laid aside while the others play.
    if (due && !wasDue && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
    wasDue = due;
    document.title = due ? say("Your turn: %1", match.title) : match.title;
    screen.dataset.stage = match.stage;
    screen.classList.toggle("awaited", due);
    const fresh = html("span", {}, promptOf(feed));
    if (fresh.textContent !== prompt.textContent) fill(prompt, fresh);
    const sentences = [...(position.panel?.notes ?? []), details(feed)].filter(Boolean);
    fill(
      notes,
      sentences.map((sentence) => html("span", {}, illustrated(feed, sentence), " ")),
    );
    join.hidden = match.stage !== "open" || match.seat > 0 || match.free === 0;
    start.hidden = match.stage !== "open" || match.seat === 0 || position.ply > 0;
    news.hidden = match.stage === "open";
    hand.hidden = match.stage === "open" || match.seat === 0;
    desk.element.hidden = match.stage !== "playing" || match.seat === 0;
    desk.board.element.classList.toggle("paused", match.stage === "paused");
    fill(offers, match.stage !== "open" && offerBar(feed));
    fill(seats, seatCards(feed));
  });
  setInterval(() => feed.match.on_the_clock && fill(seats, seatCards(feed)), 1000);
}
