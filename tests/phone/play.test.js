import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { api, fingerOn, killServer, press, sees, shot, startServer, tokenOf, url, useWorld, visit } from "./world.js";

async function againstComputer(page, game) {
  const token = await tokenOf(page);
  const seats = (await api("GET", "games", token)).games.find((each) => each.id === game).seats;
  const computers = Object.fromEntries(seats.slice(1).map((_, index) => [index + 2, "random"]));
  const { id } = await api("POST", "matches", token, { game, computers, private: true });
  await page.goto(`${url}/?${game}#m=${id}`);
  await sees(page, "Your turn");
  return id;
}

describe("the phone page", () => {
  useWorld();

  it("takes two friends from an invitation to a result", async () => {
    const host = await visit("/", "<b>Host</b>");
    await press(host, "New match");
    await host.getByLabel("Game").first().selectOption("chess");
    await host.getByLabel("Clocks").selectOption("30");
    await shot(host, "new");
    await press(host, "Begin");
    await press(host, "Invite friends");
    const link = await host.getByRole("textbox", { name: "Link" }).inputValue();
    await shot(host, "invite");
    await press(host, "Close");

    const guest = await visit("/", "<B>HOST</B>");
    await sees(guest, "1 of 2 seats");
    await shot(guest, "lobby");
    await guest.goto(link);
    await press(guest, "Play as Black");
    await sees(guest, "Please add an initial");
    await guest.getByLabel("Your name").fill("Guest");
    await press(guest, "Play as Black");
    await sees(guest, "<b>Host</b> to move");

    const id = link.split("=")[1];
    const [white, black] = [await fingerOn(host, id), await fingerOn(guest, id)];
    await sees(host, "Your turn");
    await black("e7");
    await sees(guest, "It is not your turn.");
    await white("f2", "f5");
    await host.locator(".controls .problem").waitFor();
    await shot(host, "refused");
    await host.reload();
    await sees(host, "Start over");
    await white("f3");
    await sees(guest, "Your turn");
    await black("e7", "e6");
    await press(guest, "More");
    await press(guest, "Ask to take back");
    await sees(host, "Guest asks to take a move back.");
    await shot(host, "offer");
    await press(host, "Accept");
    await sees(guest, "Your turn");
    await black("e7", "e5");
    await sees(host, "Your turn");

    // A move that is made while the server is down counts once it is back.
    await killServer();
    await sees(host, "Connecting again");
    await white("g2", "g4");
    await sees(host, "Sending your move");
    await startServer();

    await sees(guest, "Your turn");
    await press(guest, "More");
    await press(guest, "Play on another device");
    const tablet = await visit(await guest.getByRole("textbox", { name: "Link" }).inputValue());
    await sees(tablet, "Your turn");
    assert.ok(!tablet.url().includes("t="));
    await press(guest, "Close");
    await black("d8", "h4");
    await sees(tablet, "You have won");
    await sees(host, "Won by Guest");
    await shot(guest, "won");
    assert.deepEqual((await api("GET", `matches/${id}`, await tokenOf(host))).history, [
      "f2f3",
      "e7e5",
      "g2g4",
      "d8h4",
    ]);
    await press(host, "How to play");
    await host.locator("figure img").first().waitFor();
    await shot(host, "guide");
  });

  it("still says why a piece cannot move once its target is tapped", async () => {
    const page = await visit("/", "Hasty");
    await sees(page, "New match");
    const token = await tokenOf(page);
    const other = (await api("POST", "players", "", { name: "Other" })).token;
    const { id } = await api("POST", "matches", token, { game: "checkers", private: true });
    await api("POST", `matches/${id}/join`, other, {});
    await api("POST", `matches/${id}/moves`, token, { move: "11-15", ply: 0 });
    await api("POST", `matches/${id}/moves`, other, { move: "22-18", ply: 1 });
    await page.goto(`${url}/?checkers#m=${id}`);
    await sees(page, "Your turn");
    const finger = await fingerOn(page, id);
    await finger("9");
    await sees(page, "You must capture");
    await finger("13");
    await sees(page, "You must capture");
  });

  it("makes a move of every bundled game of blocks by touch", async () => {
    const page = await visit("/", "Solo");
    await sees(page, "New match");
    const token = await tokenOf(page);
    for (const { id: game } of (await api("GET", "games", token)).games.filter((each) => !each.scripted)) {
      const id = await againstComputer(page, game);
      const finger = await fingerOn(page, id);
      const { moves, ply } = await api("GET", `matches/${id}/board`, token);
      const { move, taps } = moves.findLast((each) => each.taps.every((tap) => !tap.label)) ?? moves[0];
      const { pieces, sites } = await api("GET", `matches/${id}/art`, token);
      const confirm = page.getByRole("button", { name: /Put it here|Stop here/ });
      for (const tap of taps) {
        if (tap.piece) await press(page, pieces[tap.piece[0]].name);
        if (tap.label) await press(page, tap.label);
        if (tap.site !== undefined) await finger(tap.site);
        if (tap.sites) {
          await finger(tap.sites[0]);
          const wanted = tap.sites.map((site) => sites[site].name).join();
          const ghost = () => page.locator(".ghost").evaluateAll((all) => all.map((each) => each.dataset.site).join());
          for (let tries = 0; tries < 60 && (await ghost()) !== wanted; ++tries) await press(page, "Another way");
          await shot(page, `holding-${game}`);
        }
        if ((tap.sites || tap === taps.at(-1)) && (await confirm.isVisible())) await confirm.click();
      }
      await page.locator(".last-edge, .halo:not(.ghost)").first().waitFor({ state: "attached" });
      assert.equal((await api("GET", `matches/${id}`, token)).history[ply], move, game);
      await shot(page, `game-${game}`);
    }
  });
});
