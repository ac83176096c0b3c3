// How to play: the game's rule book, as the server has written it.
import { pieceIcon } from "./board.js";
import { fill, html, say, sentenceOf, sheet } from "./dom.js";

/**
 * @param {Art} art
 * @param {Passage} passage
 */
function passageOf(art, { heading, lead, text, items, figures }) {
  return [
    heading && html("h4", {}, heading),
    lead && html("p", {}, html("strong", {}, lead)),
    text && html("p", {}, text),
    items.map((item) => html("p", { class: "row" }, pieceIcon(art, item.piece), item.text)),
    figures.map(({ pictures, caption }) => {
      const images = pictures.map((src) => html("img", { src, alt: say("Diagram") }));
      return html("figure", {}, html("div", {}, images), html("figcaption", {}, caption));
    }),
  ];
}

/** @param {import("./feed.js").Feed} feed */
export async function showGuide({ connection, path, art }) {
  const body = html("article", {}, say("Writing the rules out…"));
  sheet(say("How to play"), body);
  try {
    /** @type {Guide} */
    const { aim, sections } = await connection.download(`${path}/guide`);
    fill(
      body,
      html("p", {}, aim),
      sections.map(({ title, passages }) => [html("h3", {}, title), passages.map((each) => passageOf(art, each))]),
    );
  } catch (error) {
    fill(body, sentenceOf(error));
  }
}
