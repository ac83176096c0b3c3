// A server on loopback, and Chromium phones that visit it. TAFLA_SHOTS names a folder for screenshots.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "tafla-phone-"));
const faults = [];
let server;
let command;
let output;
let browser;
export let url = "http://127.0.0.1:0";

export async function startServer() {
  const options = [...command, "--port", new URL(url).port, "--database", join(folder, "server.db")];
  server = spawn(process.env.TAFLA_CLI, options, { stdio: ["pipe", "pipe", "inherit"] });
  output = createInterface({ input: server.stdout });
  url = (await lineWith("listening on")).match(/http:[^\s"]+/)[0];
}

async function lineWith(text) {
  for await (const [line] of on(output, "line")) if (line.includes(text)) return line;
}

/** Types a line at an appliance's console, and gives its answer. */
export async function type(line) {
  const answered = lineWith('"event":"console"');
  server.stdin.write(`${line}\n`);
  const answer = JSON.parse(await answered);
  assert.ok(answer.ok, JSON.stringify(answer));
  return answer;
}

export async function killServer() {
  server.kill("SIGKILL");
  await once(server, "exit");
}

export function useWorld(words = ["serve"]) {
  before(async () => {
    command = words;
    await startServer();
    const executablePath = process.env.PATH.split(delimiter)
      .map((each) => join(each, "chromium"))
      .find(existsSync);
    browser = await chromium.launch({
      executablePath,
      args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    await browser?.close();
    await killServer();
    rmSync(folder, { recursive: true });
  });
}

export async function api(method, path, token, body) {
  const headers = { Authorization: `Bearer ${token}`, "Accept-Language": "en" };
  const answer = await (await fetch(`${url}/api/${path}`, { method, headers, body: JSON.stringify(body) })).json();
  assert.equal(answer.error, undefined);
  return answer;
}

export const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };

/** A browser of its own, which may ask for nothing from elsewhere. With a name, it answers the welcome. */
export async function visit(path, name, device = phone) {
  const page = await (await browser.newContext({ locale: "en-GB", ...device })).newPage();
  page.setDefaultTimeout(60000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "request",
    (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(url) || faults.push(request.url()),
  );
  page.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
  await page.goto(new URL(path, url).href);
  if (name) {
    await page.getByLabel("Your first name").fill(name);
    await press(page, "Go on");
  }
  return page;
}

export const tokenOf = (page) => page.evaluate(() => localStorage.getItem("token"));
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
export const sees = (page, text) => page.getByText(text).first().waitFor();

export async function shot(page, name) {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is too wide`);
  if (process.env.TAFLA_SHOTS) await page.screenshot({ path: join(process.env.TAFLA_SHOTS, `${name}.png`) });
}

/** A finger on the board of a match. It takes sites by name or by number. */
export async function fingerOn(page, id) {
  const { sites } = await api("GET", `matches/${id}/art`, await tokenOf(page));
  return async (...wanted) => {
    for (const each of wanted) {
      const { x, y } =
        sites[each] && typeof each === "number" ? sites[each] : sites.find((site) => site.name.toLowerCase() === each);
      const board = page.locator(".board");
      await board.scrollIntoViewIfNeeded();
      const at = await board.evaluate(
        (svg, point) => new DOMPoint(...point).matrixTransform(svg.getScreenCTM()).toJSON(),
        [x, y],
      );
      await page.touchscreen.tap(at.x, at.y);
    }
  };
}
