// A pupil's phone: joins the class, and shows whichever match the teacher has given them.
import { complain, field, form, html, say, showPage } from "./dom.js";
import { showMatch } from "./match.js";
import { recall, remember } from "./memory.js";

/**
 * @param {import("./connection.js").Connection} connection
 * @param {string} code
 * @param {string} justNamed The name that has been typed a moment ago, so that it is not asked for twice.
 */
export async function showPupil(connection, code, justNamed) {
  const path = `classes/${encodeURIComponent(code)}`;
  /** @type {Classroom} */
  const room = await connection.call("GET", path);
  if (!room.pupil) {
    const name = html("input", { value: recall("name"), required: true, maxlength: 40 });
    const join = async () => {
      await connection.call("POST", `${path}/join`, { name: name.value });
      remember("name", name.value);
      await showPupil(connection, code, "");
    };
    const asking = form(say("Join"), join, field(say("Your first name"), name));
    showPage(html("h1", {}, say("Class %1", room.code)), asking);
    if (justNamed) asking.requestSubmit();
    return;
  }

  const { match, name } = room.pupil;
  const check = async () => {
    /** @type {Classroom} */
    const { pupil } = await connection.call("POST", `${path}/watch`);
    if (pupil?.match !== match) location.reload();
  };
  connection.on("class", () => check().catch(complain));
  connection.on("connected", () => check().catch(complain));
  await check();
  // It stays until the board has loaded.
  showPage(
    html("h1", {}, say("Hello, %1", name)),
    html("p", { id: "state" }, say("You are in. Your game appears here when the teacher begins.")),
  );
  if (match) await showMatch(connection, match, true);
}
