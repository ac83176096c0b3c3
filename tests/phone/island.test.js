import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout } from "node:timers/promises";
import { join, matchOf, Settler } from "./settler.js";
import { killServer, press, sees, shot, startServer, type, useWorld } from "./world.js";

/** Presses the simulated buttons for a site, once the table has lit it. */
async function pressTile({ art, board }, site) {
  const { name } = art.sites[site];
  const isLit = ({ sites, ply }) => ply === board.ply && sites.includes(name);
  for (const deadline = Date.now() + 60000; !isLit(await type("lit")); await setTimeout(20))
    assert.ok(Date.now() < deadline, `${name} is not lit`);
  await type(`press ${name}`);
}

/** An offer, a counter-offer and a refusal, with a refresh at the prompt. */
async function trade(offerer, partner, third) {
  const [give, want] = [offerer.byPlenty[0], partner.byPlenty[0]];
  const before = offerer.hand;
  await offerer.begin("offer");
  await offerer.count(0, give);
  await press(offerer.page, "Offer a trade");
  await sees(offerer.page, "each side must give");
  await offerer.count(1, want, want);
  await offerer.page.reload();
  await offerer.page.locator(".stepper.some").nth(1).waitFor();
  await shot(offerer.page, "catan-offer");
  await press(offerer.page, "Offer a trade");
  await offerer.done();

  await partner.page.reload();
  await Promise.all([partner.look(), third.look()]);
  await shot(partner.page, "catan-asked");
  await partner.begin("counter");
  await partner.count(0, want);
  await third.begin("decline");
  await third.done();
  await partner.look();
  await partner.count(1, give);
  await press(partner.page, partner.can("counter").label);
  await partner.done();

  await offerer.look();
  await shot(offerer.page, "catan-answers");
  await offerer.begin("trade");
  await offerer.page.locator(".choices button").click();
  await offerer.done();
  await offerer.look();
  assert.deepEqual(offerer.hand, { ...before, [give]: before[give] - 1, [want]: before[want] + 1 });
}

/** All who owe cards count them out, and press at once. */
async function discard(settlers, meanwhile) {
  for (const settler of settlers) {
    await settler.look();
    await settler.count(0, ...settler.spareCards());
  }
  await meanwhile();
  await Promise.all(settlers.map(({ page }) => press(page, "Discard")));
  for (const { page } of settlers) await page.locator(".bundle").waitFor({ state: "detached" });
}

describe("the appliance", () => {
  // With this seed the game is short.
  useWorld(
    "appliance catan --set players=3 --output virtual-hextiles:poll=10 --seed 5 --patience 3600 --json".split(" "),
  );

  it("plays Catan to its end from phones and tiles, with a trade, a 7 and a restart", async (context) => {
    const pages = [await join("/", "Ann", "Red"), await join("/", "Ben", "Blue"), await join("/", "Cleo", "Orange")];
    const [host] = pages;
    await press(host, "Start the game");
    await sees(host, "Tap a marked place");
    const settlers = await Promise.all(pages.map((page) => Settler.at(page, matchOf(host))));
    await type("unplug");
    await pages[1].locator(".warning", { hasText: "10" }).waitFor();
    await shot(pages[1], "catan-unplugged");
    await type("plug");
    await pages[1].locator(".warning").waitFor({ state: "detached" });

    const seen = new Set();
    const isFirst = (what) => !seen.has(what) && seen.add(what);
    const restart = async (page) => {
      await shot(page, "catan-discard");
      await killServer();
      await sees(page, "Connecting again");
      await startServer();
      await page.reload();
    };

    for (let match; !(match = await settlers[0].match()).over;) {
      assert.ok(match.ply < 2000);
      const awaited = match.awaited.map((seat) => settlers[seat - 1]);
      const [settler] = awaited;
      await settler.look();
      if (settler.can("discard")) {
        await discard(awaited, () => isFirst("discard") && restart(settler.page));
        continue;
      }
      if (settler.can("offer") && !seen.has("trade")) {
        const others = settlers.filter((each) => each !== settler);
        await others[0].look();
        const [good] = others[0].byPlenty;
        if (others[0].hand[good] > 0 && good !== settler.byPlenty[0] && isFirst("trade")) {
          await trade(settler, ...others);
          continue;
        }
      }
      const move = settler.decide();
      if (isFirst(move[0])) await shot(settler.page, `catan-before-${move[0]}`);
      // Cleo prefers her finger.
      await settler.act(move, settler.seat === 3 ? undefined : (site) => pressTile(settler, site));
    }

    const { winners, scores, ply } = await settlers[0].match();
    context.diagnostic(`${ply} plies`);
    assert.ok(scores[winners[0] - 1] >= 10);
    for (const what of ["trade", "discard", "robber", "city"]) assert.ok(seen.has(what), what);
    await sees(pages[winners[0] - 1], "You have won");
    await shot(pages[winners[0] - 1], "catan-won");
  });
});
