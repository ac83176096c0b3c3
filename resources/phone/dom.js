// The small parts that every screen is built from. Nothing here ever reads text as HTML.

/** @type {Map<string, string>} */
let translations = new Map();

/** Asks the server for this page's sentences in the browser's language, and gives that language. */
export async function learnLanguage() {
  const english = { language: "en", sentences: {} };
  const { language, sentences } = await fetch("/api/sentences")
    .then((response) => (response.ok ? response.json() : english))
    .catch(() => english);
  translations = new Map(Object.entries(sentences));
  document.documentElement.lang = language;
  return language;
}

/**
 * A whole sentence for a person, with %1 to %9 filled in. It is translated if it is given as one plain literal.
 * @param {string} sentence
 * @param {...(string | number)} values
 */
export function say(sentence, ...values) {
  return (translations.get(sentence) ?? sentence).replace(/%(\d)/g, (_, place) => String(values[Number(place) - 1]));
}

/**
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const flat = /** @type {unknown[]} */ (children).flat(Infinity).filter(Boolean);
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (flat));
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number | boolean>} attributes
 * @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {unknown} error */
export function sentenceOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function complain(error) {
  toast(sentenceOf(error), "toast");
}

/** @param {Child} text It goes away by itself. */
export function toast(text, look = "toast news") {
  const note = html("p", { class: look, role: "alert" }, text);
  document.querySelector(".toast")?.remove();
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  note.addEventListener("click", () => note.remove());
  setTimeout(() => note.remove(), 7000);
}

/**
 * It cannot be pressed again while it works, and a refusal is shown.
 * @param {Child} label
 * @param {() => unknown} act
 * @param {string} look
 */
export function button(label, act, look = "") {
  const made = html("button", { type: "button", class: look }, label);
  made.addEventListener("click", async () => {
    made.disabled = true;
    await Promise.resolve().then(act).catch(complain);
    made.disabled = false;
  });
  return made;
}

/**
 * @param {string} label
 * @param {() => unknown} act
 * @param {...Child} fields
 */
export function form(label, act, ...fields) {
  const send = html("button", { class: "primary" }, label);
  const problem = html("p", { class: "problem", role: "alert" });
  const made = html("form", {}, fields, problem, send);
  made.addEventListener("submit", async (event) => {
    event.preventDefault();
    send.disabled = true;
    problem.textContent = "";
    await Promise.resolve()
      .then(act)
      .catch((error) => (problem.textContent = sentenceOf(error)));
    if (problem.textContent) problem.scrollIntoView({ block: "nearest" });
    send.disabled = false;
  });
  return made;
}

/**
 * @param {string} title
 * @param {HTMLElement} control
 */
export function field(title, control) {
  return html("label", {}, html("span", {}, title), control);
}

/** @param {[string, string][]} entries Values with their titles. */
export function chooser(entries) {
  return html("select", {}, ...entries.map(([value, title]) => html("option", { value }, title)));
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function sheet(title, ...children) {
  const dialog = html("dialog", { "aria-label": title });
  const close = button(say("Close"), () => dialog.close(), "quiet");
  fill(dialog, html("header", {}, html("h2", {}, title), close), children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {...Child} children */
export function showPage(...children) {
  fill(/** @type {HTMLElement} */ (document.getElementById("page")), children);
}

/** @param {string} colour */
export function chip(colour) {
  return svg("svg", { class: "chip", viewBox: "-1 -1 2 2" }, svg("circle", { r: 0.85, fill: colour }));
}
