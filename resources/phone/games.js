// The part of a form in which a game is chosen or uploaded, and its options are set.
import { chooser, complain, field, fill, html, say } from "./dom.js";

const chunkBytes = 45 * 1024;

/**
 * @param {import("./connection.js").Connection} connection
 * @param {File} file
 * @returns {Promise<Game>}
 */
async function upload(connection, file) {
  const chunks = Math.max(1, Math.ceil(file.size / chunkBytes));
  for (let chunk = 0; ; ++chunk) {
    const bytes = new Uint8Array(await file.slice(chunk * chunkBytes, (chunk + 1) * chunkBytes).arrayBuffer());
    const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const answer = await connection.call("POST", "games", { chunk, chunks, data });
    if (chunk + 1 === chunks) return answer;
  }
}

/** @param {Game["options"][number]} option */
function controlFor({ type, min, max, help, value }) {
  if (type === "switch") return html("input", { type: "checkbox", checked: value !== 0, title: help });
  if (type === "integer" && max - min < 4) {
    const numbers = Array.from({ length: max - min + 1 }, (_, step) => String(min + step));
    return Object.assign(chooser(numbers.map((number) => [number, number])), { value: String(value), title: help });
  }
  return html("input", {
    type: "number",
    value,
    min,
    max,
    step: type === "integer" ? 1 : "any",
    required: true,
    title: help,
  });
}

/** @param {Game["options"]} options */
export function optionFields(options) {
  const controls = options.map(controlFor);
  /** @param {HTMLInputElement | HTMLSelectElement} control */
  const valueOf = (control) => ("checked" in control && control.type === "checkbox" ? control.checked : control.value);
  return {
    fields: options.map(({ title, help }, index) => [
      field(title, controls[index]),
      html("p", { class: "muted" }, help),
    ]),
    chosen: () => Object.fromEntries(options.map(({ name }, index) => [name, valueOf(controls[index])])),
  };
}

/**
 * @param {import("./connection.js").Connection} connection
 * @param {(game: Game) => void} changed
 */
export async function gameFields(connection, changed = () => {}, usual = "connect-four") {
  /** @type {{games: Game[]}} */
  const { games } = await connection.call("GET", "games");
  const list = chooser(games.map((game) => [game.id, game.title]));
  const about = html("div", { class: "fields" });
  const file = html("input", { type: "file" });
  let options = optionFields([]);
  const show = () => {
    const game = games[list.selectedIndex];
    // Shuffling has a button of its own, beside the map.
    options = optionFields(game.options.filter((option) => option.name !== game.shuffles));
    fill(about, html("p", { class: "muted" }, game.summary), options.fields);
    changed(game);
  };
  list.addEventListener("change", show);
  file.addEventListener("change", async () => {
    const game = file.files?.[0] && (await upload(connection, file.files[0]).catch(complain));
    if (!game) return;
    games.push(game);
    list.append(html("option", { value: game.id }, game.title));
    list.selectedIndex = games.length - 1;
    show();
  });
  list.selectedIndex = Math.max(
    0,
    games.findIndex((game) => game.id === usual),
  );
  show();
  return {
    fields: [
      field(say("Game"), list),
      about,
      html("details", {}, html("summary", {}, say("A game of your own")), field(say("Its .tafla file"), file)),
    ],
    chosen: () => ({ game: list.value, options: options.chosen() }),
  };
}
