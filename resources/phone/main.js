// Finds out who is there, and opens the screen that the address names.
import { Connection, Refusal } from "./connection.js";
import { field, form, html, learnLanguage, say, sentenceOf, showPage } from "./dom.js";
import { showLobby } from "./lobby.js";
import { showMatch } from "./match.js";
import { recall, remember } from "./memory.js";
import { showPupil } from "./pupil.js";
import { showTeacher } from "./teacher.js";

/**
 * @param {Connection} connection
 * @param {string} name
 */
async function signUp(connection, name) {
  const answer = await connection.call("POST", "players", { name });
  connection.token = answer.token;
  remember("token", answer.token);
  remember("name", answer.name);
  return answer.name;
}

/**
 * @param {Connection} connection
 * @returns {Promise<string>}
 */
function askForName(connection) {
  const name = html("input", { required: true, maxlength: 40, autocomplete: "given-name", autofocus: true });
  return new Promise((resolve) => {
    const asking = form(
      say("Go on"),
      () => signUp(connection, name.value).then(resolve),
      field(say("Your first name"), name),
    );
    showPage(
      html("img", { class: "logo", src: "/tafla.svg", alt: "" }),
      html("h1", {}, say("Welcome to Tafla")),
      asking,
    );
  });
}

/**
 * @param {Connection} connection
 * @param {string} token
 */
async function tryToken(connection, token) {
  connection.token = token;
  try {
    return Boolean(token && (await connection.call("GET", "me")));
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) return false;
    throw error;
  }
}

async function open() {
  const address = new URLSearchParams(location.hash.slice(1));
  const match = address.get("m");
  const code = address.get("c");
  const personal = address.get("t");
  // A personal link holds for its match alone, and leaves the address bar at once.
  if (match && personal) {
    remember(`token:${match}`, personal);
    history.replaceState(null, "", `#m=${match}`);
  }
  const connection = new Connection(await learnLanguage());
  const known = (await tryToken(connection, recall(`token:${match}`))) || (await tryToken(connection, recall("token")));
  if (location.pathname === "/teacher") {
    if (!known) await signUp(connection, say("Teacher"));
    return showTeacher(connection);
  }
  const named = known ? "" : await askForName(connection);
  if (code) return showPupil(connection, code, named);
  if (match) return showMatch(connection, match);
  // A table has one match at a time, which is where its family wants to be.
  const server = await connection.call("GET", "server");
  if (server.match && !address.has("lobby")) return location.replace(`#m=${server.match}`);
  return showLobby(connection, server.game);
}

// Each screen is a page of its own, so none has to clear up after itself.
addEventListener("hashchange", () => location.reload());
open().catch((error) =>
  showPage(
    html("p", { class: "problem", role: "alert" }, sentenceOf(error)),
    html("a", { href: "/#lobby" }, say("To the lobby")),
  ),
);
