// What has just happened: rolls, gains and thefts, and what the host has done.
import { button, fill, html, say, sheet, toast } from "./dom.js";
import { illustrated } from "./sentences.js";

const shownNotices = 8;

/** @param {import("./feed.js").Feed} feed */
function showLog(feed) {
  const list = html("ol", { class: "log" });
  const lines = feed.position.notices.map((notice) => html("li", {}, illustrated(feed, notice.text)));
  fill(list, lines.reverse());
  sheet(say("What has happened"), list);
}

/**
 * The latest notices, which open the whole list.
 * @param {import("./feed.js").Feed} feed
 */
export function ticker(feed) {
  const text = html("span", { role: "log" });
  const made = button(text, () => showLog(feed), "ticker");
  made.title = say("What has happened");
  let newest = -1;
  let takeBacks = feed.position.take_backs;
  feed.follow(() => {
    const { notices, take_backs } = feed.position;
    if (takeBacks !== take_backs) {
      [takeBacks, newest] = [take_backs, -1];
      fill(text);
    }
    const fresh = notices.filter((notice) => notice.id > newest).slice(-shownNotices);
    if (fresh.length === 0) return;
    // Added rather than redrawn, so that a screen reader says only what is new.
    const batch = html("span");
    fill(
      batch,
      fresh.map((notice) => [html("span", { class: "notice" }, illustrated(feed, notice.text)), " "]),
    );
    text.append(batch);
    while (text.children.length > shownNotices) text.children[0].remove();
    newest = fresh[fresh.length - 1].id;
  });
  return made;
}

/**
 * What concerns everybody in any game: a script's error, the table's troubles, and the host's doings.
 * @param {import("./feed.js").Feed} feed
 */
export function announcements(feed) {
  const box = html("div", { class: "announcements", role: "status" });
  let heard = feed.position.notices.at(-1)?.id ?? 0;
  let shown = "";
  feed.follow(() => {
    const { fault, table } = feed.match;
    const news = feed.position.notices.filter((notice) => notice.official && notice.id > heard);
    if (news.length > 0) toast(news.map((notice) => [illustrated(feed, notice.text), " "]));
    heard = Math.max(heard, ...news.map((notice) => notice.id));
    if (shown === JSON.stringify([fault, table?.status])) return;
    shown = JSON.stringify([fault, table?.status]);
    fill(
      box,
      fault && html("p", { class: "problem" }, say("The game's script has an error. The match is kept. %1", fault)),
      table?.status.map((line) => html("p", { class: "warning" }, line)),
    );
  });
  return box;
}
