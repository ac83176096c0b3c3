// The first screen: one's own matches, those that can be joined or watched, and the way to a new one.
import { button, chooser, complain, field, fill, form, html, say, sheet, showPage } from "./dom.js";
import { gameFields } from "./games.js";
import { recall } from "./memory.js";

/**
 * @param {import("./connection.js").Connection} connection
 * @param {string} [usual] The game to offer first.
 */
async function askForMatch(connection, usual) {
  const seats = html("div", { class: "fields" });
  /** @type {HTMLSelectElement[]} */
  let sitters = [];
  const { fields, chosen } = await gameFields(
    connection,
    (game) => {
      // A scripted game's seats depend on its options, and are filled on its own screen.
      sitters = (game.scripted ? [] : game.seats).map(() =>
        chooser([
          ["", say("A friend")],
          ["me", say("Me")],
          ["easy", say("Computer: easy")],
          ["medium", say("Computer: medium")],
          ["strong", say("Computer: strong")],
        ]),
      );
      if (sitters.length > 0) sitters[0].value = "me";
      fill(
        seats,
        sitters.map((sitter, index) => field(game.seats[index], sitter)),
      );
    },
    usual,
  );
  const minutes = chooser([
    ["", say("None")],
    .../** @type {[string, string][]} */ (
      [3, 5, 10, 30].map((each) => [String(each), say("%1 min + 5 s a move", each)])
    ),
  ]);
  const hidden = html("input", { type: "checkbox" });
  const begin = async () => {
    const who = sitters.map((sitter) => sitter.value);
    const wait = who.length === 0;
    if (!wait && who.filter((each) => each === "me").length !== 1)
      throw new Error(say("Choose one seat for yourself."));
    const { id } = await connection.call("POST", "matches", {
      ...chosen(),
      wait,
      seat: wait ? 1 : who.indexOf("me") + 1,
      computers: Object.fromEntries(
        who.map((each, index) => [index + 1, each]).filter(([, each]) => each && each !== "me"),
      ),
      clock: minutes.value ? { initial_ms: 60000 * Number(minutes.value), increment_ms: 5000 } : undefined,
      private: hidden.checked,
    });
    location.hash = `m=${id}`;
  };
  sheet(
    say("New match"),
    form(say("Begin"), begin, fields, seats, field(say("Clocks"), minutes), field(say("By invitation only"), hidden)),
  );
}

function askForCode() {
  const code = html("input", { required: true, autocapitalize: "characters", autocomplete: "off", class: "code" });
  sheet(
    say("Join a class"),
    form(
      say("Join"),
      () => (location.hash = `c=${encodeURIComponent(code.value)}`),
      field(say("Your teacher's code"), code),
    ),
  );
}

/**
 * @param {string} title
 * @param {Summary[]} matches
 */
function listOf(title, matches) {
  const rows = matches.map((match) => {
    const people = match.seats.flatMap((seat) => seat.name ?? (seat.computer ? say("Computer") : []));
    const stages = {
      open: say("%1 of %2 seats", people.length, match.seats.length),
      playing: say("Playing"),
      paused: say("Saved"),
      over: say("Over"),
    };
    return html(
      "a",
      { class: "card", href: `#m=${match.id}` },
      html("strong", {}, match.name ? `${match.name}: ${match.title}` : match.title),
      html("span", { class: "badge" }, stages[match.stage]),
      html("span", { class: "muted" }, people.join(", ")),
    );
  });
  return rows.length > 0 && [html("h2", {}, title), rows];
}

/**
 * @param {import("./connection.js").Connection} connection
 * @param {string} [usualGame]
 */
export async function showLobby(connection, usualGame) {
  const lists = html("div", { class: "list" });
  const refresh = async () => {
    /** @type {{matches: Summary[], playing: Summary[]}} */
    const { matches, playing } = await connection.call("GET", "matches");
    const own = matches.filter((match) => match.own);
    fill(
      lists,
      listOf(
        say("Your matches"),
        own.filter((match) => match.stage !== "over"),
      ),
      listOf(
        say("Join"),
        matches.filter((match) => !match.own),
      ),
      listOf(say("Watch"), playing),
      listOf(
        say("Finished"),
        own.filter((match) => match.stage === "over"),
      ),
      matches.length + playing.length === 0 &&
        html("p", { class: "muted" }, say("Nobody is playing yet. Begin a match, and invite your friends.")),
    );
  };
  connection.on("lobby", () => refresh().catch(complain));
  connection.on("connected", () => refresh().catch(complain));
  await refresh();
  showPage(
    html("header", {}, html("h1", {}, "Tafla"), html("bdi", { class: "muted" }, recall("name"))),
    html(
      "div",
      { class: "row" },
      button(say("New match"), () => askForMatch(connection, usualGame), "primary"),
      button(say("Join a class"), askForCode),
    ),
    lists,
  );
}
