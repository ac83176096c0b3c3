// A link as a QR code and as text.
import { button, html, say, sheet, svg } from "./dom.js";

/**
 * @param {import("./connection.js").Connection} connection
 * @param {string} fragment What follows the # in the link.
 */
export async function linkCard(connection, fragment) {
  const { url } = await connection.call("GET", "server");
  // A server that knows only its loopback address may still have been reached through a proxy or a tunnel.
  const link = `${/\/\/(127\.|\[::1])/.test(url) ? location.origin : url}/#${fragment}`;
  /** @type {{rows: string[]}} */
  const { rows } = await connection.call("POST", "qr", { text: link });
  const modules = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const box = `-4 -4 ${rows.length + 8} ${rows.length + 8}`;
  const text = html("input", { readonly: true, value: link, "aria-label": say("Link") });
  const copy = async () => {
    text.select();
    // The clipboard is offered only over TLS.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand("copy");
  };
  return html(
    "div",
    { class: "link" },
    svg(
      "svg",
      { class: "qr", viewBox: box, role: "img", "aria-label": say("QR code") },
      svg("path", { d: modules.join("") }),
    ),
    html("div", { class: "row" }, text, button(say("Copy"), copy)),
  );
}

/** @param {import("./feed.js").Feed} feed */
export async function showInvitation({ connection, match }) {
  sheet(
    say("Invite"),
    html("p", {}, say("Friends scan this to join or to watch.")),
    await linkCard(connection, `m=${match.id}`),
  );
}

/** @param {import("./feed.js").Feed} feed */
export async function showPersonalLink({ connection, match }) {
  const { token } = await connection.call("POST", "tokens");
  const warning = say(
    "This link opens your seat on another device. Whoever has it can move for you, so keep it to yourself.",
  );
  sheet(say("Your personal link"), html("p", {}, warning), await linkCard(connection, `m=${match.id}&t=${token}`));
}
