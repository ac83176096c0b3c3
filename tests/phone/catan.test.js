import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Settler } from "./settler.js";
import { killServer, press, sees, shot, startServer, useWorld, visit } from "./world.js";

const matchOf = (page) => new URL(page.url()).hash.replace("#m=", "");
const pictureOn = (page) => page.locator(".board > image").getAttribute("href");

async function create(name, players) {
  const page = await visit("/#lobby", name);
  await press(page, "New match");
  await page.getByLabel("Game").first().selectOption("catan");
  await page.getByLabel("players").selectOption(players);
  await shot(page, "catan-new");
  await press(page, "Begin");
  await sees(page, "Start the game");
  return page;
}

async function join(host, name, colour) {
  const page = await visit(host.url(), name);
  await sees(page, "Choose a colour");
  await shot(page, "catan-join");
  await press(page, `Play as ${colour}`);
  await sees(page, "Start the game");
  return page;
}

/** Does something after which these phones go on to another match. */
async function leadOn(pages, act) {
  const id = matchOf(pages[0]);
  const loaded = pages.map((page) => page.waitForEvent("load"));
  await act();
  await Promise.all(loaded);
  for (const page of pages) await sees(page, "Start the game");
  assert.notEqual(matchOf(pages[0]), id);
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

describe("Catan on phones", () => {
  useWorld();

  it("is shuffled, filled up with computers, and begun anew", async () => {
    const ann = await create("Ann", "4");
    const ben = await join(ann, "Ben", "Blue");
    const beginners = await pictureOn(ben);
    await shot(ann, "catan-staging");
    await leadOn([ann, ben], () => press(ann, "Shuffle"));
    const shuffled = await pictureOn(ben);
    assert.notEqual(shuffled, beginners);
    await ann.getByLabel("Computers' pace").selectOption("0");
    await press(ann, "Start the game");

    const id = matchOf(ann);
    const [red, blue] = [await Settler.at(ann, id), await Settler.at(ben, id)];
    await ann.locator(".target").first().waitFor();
    await red.look();
    const home = red.placeFor("settlement");
    await red.finger(home);
    await shot(ann, "catan-settle");
    await ann.reload();
    await press(ann, "Put it here");
    await red.done();
    await red.look();
    await shot(ann, "catan-road");
    await red.act(["road"]);
    await blue.look();
    await blue.finger(home);
    await ben.locator(".desk .problem").waitFor();
    await shot(ben, "catan-refused");
    for (const name of ["settlement", "road"]) {
      await blue.look();
      await blue.act([name]);
    }
    // The computers place two each, and then it is Blue's turn again.
    await ben.locator('.desk[data-ply="12"] .question').waitFor();

    await press(ben, "More");
    await press(ben, "Begin anew");
    await press(ben, "Yes, begin anew");
    await leadOn([ann, ben], () => press(ann, "Accept"));
    assert.equal(await pictureOn(ben), shuffled);
    await press(ben, "More");
    await press(ben, "Back to the lobby");
    await sees(ben, "Your matches");
    assert.equal(await ben.locator("a.card").count(), 1);
  });

  it("is played to its end, with a trade, a 7 and a restart", async () => {
    const host = await create("Ann", "3");
    const pages = [host, await join(host, "Ben", "Blue"), await join(host, "Cleo", "Orange")];
    await press(host, "Start the game");
    await sees(host, "Tap a marked place");
    const settlers = await Promise.all(pages.map((page) => Settler.at(page, matchOf(host))));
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
      await settler.act(move);
    }

    const { winners, scores, ply } = await settlers[0].match();
    console.log(ply, seen);
    assert.ok(scores[winners[0] - 1] >= 10);
    for (const what of ["trade", "discard", "robber", "city", "bank"]) assert.ok(seen.has(what), what);
    await sees(pages[winners[0] - 1], "You have won");
    await shot(pages[winners[0] - 1], "catan-won");
  });
});
