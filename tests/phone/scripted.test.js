import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { join, matchOf, Settler } from "./settler.js";
import { phone, press, sees, shot, useWorld, visit } from "./world.js";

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

/** Does something after which these phones go on to another match. */
async function leadOn(pages, act) {
  const id = matchOf(pages[0]);
  const loaded = pages.map((page) => page.waitForEvent("load"));
  await act();
  await Promise.all(loaded);
  for (const page of pages) await sees(page, "Start the game");
  assert.notEqual(matchOf(pages[0]), id);
}

describe("a scripted game on phones", () => {
  useWorld();

  it("is shuffled, filled up with computers, and begun anew", async () => {
    const ann = await create("Ann", "4");
    const ben = await join(ann.url(), "Ben", "Blue");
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

  it("speaks each phone's own language", async () => {
    const ann = await create("Ann", "3");
    const page = await visit(ann.url(), "", { ...phone, locale: "de-AT", colorScheme: "dark" });
    await page.locator("input").fill("Jörg");
    await page.keyboard.press("Enter");
    await page.locator(".primary", { hasText: "Blau" }).click();
    await page.locator(".lower > .fields .primary").waitFor();
    await press(ann, "Start the game");
    await sees(page, "Siedlung");
    await sees(ann, "settlement");
    assert.equal(await page.locator("html").getAttribute("lang"), "de");
    assert.equal(await page.getByRole("button", { name: "How to play" }).count(), 0);
    await shot(page, "catan-german");
    await press(ann, "How to play");
    await ann.locator("dialog h3").first().waitFor();
    await shot(ann, "catan-guide");
  });
});
