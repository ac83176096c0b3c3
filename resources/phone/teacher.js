// The teacher's screen: the code, the pupils, every board at once, and the class's controls.
import { Board } from "./board.js";
import { button, chooser, complain, field, fill, form, html, say, sheet, showPage } from "./dom.js";
import { Feed } from "./feed.js";
import { gameFields } from "./games.js";
import { recall, remember } from "./memory.js";
import { linkCard } from "./share.js";
import { details, headline, seatRows } from "./standing.js";

/** @typedef {import("./connection.js").Connection} Connection */

/**
 * @param {Connection} connection
 * @param {string} match
 */
async function showReviewLink(connection, match) {
  sheet(
    say("Link"),
    html("p", {}, say("Paste this into Tafla's Lobby to review the game.")),
    await linkCard(connection, `m=${match}`),
  );
}

/**
 * One board of the class. Filling the screen with it is how it is projected.
 * @param {Feed} feed
 */
function tableOf(feed) {
  const board = new Board(feed.art);
  const words = html("div");
  const count = button(say("Count the votes now"), () => feed.ask("count"), "primary");
  const project = button(
    say("Project"),
    () => (document.fullscreenElement ? document.exitFullscreen() : table.requestFullscreen()),
    "quiet",
  );
  const table = html(
    "section",
    { class: "card table" },
    board.element,
    html(
      "div",
      {},
      words,
      html(
        "div",
        { class: "row" },
        count,
        project,
        button(say("Link"), () => showReviewLink(feed.connection, feed.match.id), "quiet"),
      ),
    ),
  );
  table.addEventListener(
    "fullscreenchange",
    () => (project.textContent = document.fullscreenElement ? say("Back to the class") : say("Project")),
  );
  feed.follow(() => {
    board.draw(feed.position);
    table.classList.toggle("over", feed.match.over);
    count.hidden = !feed.match.votes || feed.match.over;
    fill(
      words,
      html("h3", {}, headline(feed.match)),
      html("p", { class: "muted" }, details(feed)),
      html("ul", { class: "seats" }, seatRows(feed)),
      feed.match.seats.map(
        ({ name, members }) =>
          members && html("p", { class: "members" }, html("strong", {}, `${name}: `), members.join(", ")),
      ),
    );
  });
  return table;
}

/**
 * Pupils play together in the order in which they are picked.
 * @param {Pupil[]} pupils
 */
function pairing(pupils) {
  /** @type {Pupil[]} */
  let picked = [];
  const element = html("div", { class: "row" });
  const show = () => {
    const buttons = pupils.map((pupil) => {
      const place = picked.indexOf(pupil) + 1;
      const made = button(place > 0 ? `${place}. ${pupil.name}` : pupil.name, () => {
        picked = place > 0 ? picked.filter((each) => each !== pupil) : [...picked, pupil];
        show();
      });
      made.setAttribute("aria-pressed", String(place > 0));
      return made;
    });
    fill(element, buttons);
  };
  show();
  const order = () => (picked.length === 0 ? [] : [...picked, ...pupils.filter((each) => !picked.includes(each))]);
  return { element, order: () => order().map((pupil) => pupil.number) };
}

/**
 * @param {Connection} connection
 * @param {Classroom} room
 */
async function askForRound(connection, room) {
  const { fields, chosen } = await gameFields(connection, undefined, recall("classGame") || undefined);
  const way = chooser([
    ["", say("Each at a table")],
    ["teams", say("Teams that vote")],
  ]);
  const pairs = pairing(room.pupils ?? []);
  const begin = async () => {
    await connection.call("POST", `classes/${room.code}/rounds`, {
      ...chosen(),
      teams: way.value === "teams",
      order: pairs.order(),
    });
    remember("classGame", chosen().game);
    dialog.close();
  };
  const advice = say(
    "Pick pupils in order: the first two play each other, or go to different teams. Otherwise they are shuffled. The computer takes a seat that is left over.",
  );
  const dialog = sheet(
    say("New round"),
    room.round > 0 && html("p", { class: "muted" }, say("This ends the matches that are being played.")),
    form(
      say("Begin"),
      begin,
      fields,
      field(say("Who plays"), way),
      html(
        "details",
        {},
        html("summary", {}, say("Choose who plays whom")),
        html("p", { class: "muted" }, advice),
        pairs.element,
      ),
    ),
  );
}

/**
 * @param {Connection} connection
 * @param {string} code
 */
async function saveResults(connection, code) {
  const { csv } = await connection.download(`classes/${code}/results`);
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  html("a", { href, download: `class-${code}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * @param {Connection} connection
 * @param {string} path
 * @param {Pupil} pupil
 */
function pupilButton(connection, path, { name, number }) {
  return button(html("bdi", {}, name), () => {
    const remove = () => connection.call("POST", `${path}/remove`, { pupil: number }).then(() => dialog.close());
    const dialog = sheet(name, button(say("Remove from the class"), remove));
  });
}

/**
 * @param {Connection} connection
 * @param {Classroom} room
 */
function earlierRounds(connection, { earlier = [] }) {
  return earlier.map((tables, round) => [
    html("h3", {}, say("Round %1", round + 1)),
    html(
      "div",
      { class: "row" },
      tables.map(({ match, pupils }, table) =>
        button(`${table + 1}. ${pupils.join(", ")}`, () => showReviewLink(connection, match)),
      ),
    ),
  ]);
}

/** @param {Connection} connection */
async function openClass(connection) {
  const known = recall("class") && (await connection.call("GET", `classes/${recall("class")}`).catch(() => null));
  /** @type {Classroom} */
  const room = known?.teaches ? known : await connection.call("POST", "classes");
  remember("class", room.code);
  return room.code;
}

function askForNewClass() {
  const begin = () => {
    remember("class", "");
    location.reload();
  };
  sheet(
    say("New class"),
    html("p", {}, say("It gets a new code. Export this class's results first, if you want them.")),
    button(say("Begin a new class"), begin, "primary"),
  );
}

/** @param {Connection} connection */
export async function showTeacher(connection) {
  const code = await openClass(connection);
  const path = `classes/${code}`;
  const controls = html("div", { class: "row" });
  const pupils = html("div", { class: "row pupils" });
  const tables = html("div", { class: "tables" });
  const earlier = html("details", { class: "earlier", hidden: true });
  const door = html(
    "details",
    { class: "card door", open: true },
    html("summary", {}, say("Scan this, or open the address and type the code %1", code)),
    await linkCard(connection, `c=${code}`),
    html("p", { class: "code" }, code),
  );
  document.body.classList.add("wide");
  showPage(html("header", {}, html("h1", {}, say("Class %1", code)), controls), door, tables, pupils, earlier);

  let round = 0;
  /** @type {Promise<Feed>[]} */
  let feeds = [];
  const refresh = async () => {
    /** @type {Classroom} */
    const room = await connection.call("POST", `${path}/watch`);
    const { pupils: present = [], matches = [], paused } = room;
    fill(
      controls,
      button(say("New round"), () => askForRound(connection, room), "primary"),
      matches.length > 0 &&
        button(paused ? say("Let everyone go on") : say("Pause everyone"), () =>
          connection.call("POST", `${path}/pause`, { paused: !paused }),
        ),
      matches.length > 0 && button(say("Export results"), () => saveResults(connection, code)),
      button(say("New class"), askForNewClass, "quiet"),
    );
    fill(
      pupils,
      html("h2", {}, say("Pupils: %1", present.length)),
      present.map((pupil) => pupilButton(connection, path, pupil)),
    );
    if (room.round === round) return;
    round = room.round;
    door.open = false;
    earlier.hidden = round < 2;
    fill(earlier, html("summary", {}, say("Earlier rounds")), earlierRounds(connection, room));
    tables.classList.toggle("many", matches.length > 5);
    for (const feed of feeds) feed.then((old) => old.stop());
    const art = connection.download(`matches/${matches[0]}/art`);
    feeds = matches.map((id) => Feed.open(connection, id, art));
    fill(tables, (await Promise.all(feeds)).map(tableOf));
  };
  connection.on("class", () => refresh().catch(complain));
  connection.on("connected", () => refresh().catch(complain));
  await refresh();
}
