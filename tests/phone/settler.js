// A plain player of Catan, who decides from what the server tells a seat, and then works that seat's phone.
import { api, fingerOn, press, sees, shot, tokenOf, visit } from "./world.js";

const goods = ["wood", "brick", "wool", "wheat", "ore"];
/** In how many of 36 rolls each tile of the beginners' island yields. */
const yields = [3, 1, 4, 1, 5, 3, 3, 4, 2, 0, 2, 5, 5, 2, 3, 4, 4, 5, 2];

export const matchOf = (page) => new URL(page.url()).hash.replace("#m=", "");

/** A new phone opens an address, and takes a seat. */
export async function join(address, name, colour) {
  const page = await visit(address, name);
  await sees(page, "Choose a colour");
  await shot(page, "catan-join");
  await press(page, `Play as ${colour}`);
  await sees(page, "Start the game");
  return page;
}

export class Settler {
  static async at(page, id) {
    const token = await tokenOf(page);
    const [art, finger] = [await api("GET", `matches/${id}/art`, token), await fingerOn(page, id)];
    return Object.assign(new Settler(), { page, id, token, art, finger });
  }

  match() {
    return api("GET", `matches/${this.id}`, this.token);
  }

  /** Waits until the phone shows the match as it is. */
  async look() {
    this.board = await api("GET", `matches/${this.id}/board`, this.token);
    await this.page.locator(`.desk[data-ply="${this.board.ply}"]`).waitFor();
    this.seat ??= (await this.match()).seat;
    const hand = this.board.piles[this.board.panel.hands[this.seat - 1]];
    const count = (good) => hand.find(([kind]) => this.art.pieces[kind].name === good)?.[2] ?? 0;
    this.hand = Object.fromEntries(goods.map((good) => [good, count(good)]));
    this.byPlenty = [...goods].sort((one, other) => this.hand[other] - this.hand[one]);
  }

  can(name) {
    return this.board.panel.actions.find((action) => action.name === name && !action.why_not);
  }

  /** Presses an action's button, unless it is all that can be done, and so has opened by itself. */
  async begin(name) {
    const { actions } = this.board.panel;
    const action = this.can(name);
    if (action.questions.length === 0 || actions.filter((each) => !each.why_not).length > 1)
      await this.page.locator(`.desk [data-key="${name}"]`).click();
  }

  /** Waits until the move has been made. */
  done() {
    return this.page.locator(`.desk:not([data-ply=""], [data-ply="${this.board.ply}"])`).waitFor({ state: "attached" });
  }

  async count(row, ...cards) {
    for (const good of cards) await this.page.locator(".bundle").nth(row).getByLabel(`More: ${good}`).click();
  }

  /** Half of the hand, from what there is most of. */
  spareCards() {
    const left = { ...this.hand };
    return Array.from({ length: this.can("discard").form[0].total }, () => {
      const [most] = [...goods].sort((one, other) => left[other] - left[one]);
      --left[most];
      return most;
    });
  }

  /** How often the tiles around a site yield. */
  worthOf(site) {
    const { sites, pitch } = this.art;
    const isNear = (cell) => Math.hypot(sites[cell].x - sites[site].x, sites[cell].y - sites[site].y) < 0.6 * pitch;
    return yields.reduce((sum, odds, cell) => sum + (isNear(cell) ? odds : 0), 0);
  }

  /** The richest place, though the robber keeps out of the way. */
  placeFor(name) {
    const sites = this.can(name).moves.map((move) => move.taps[0].site);
    sites.sort((one, other) => this.worthOf(one) - this.worthOf(other));
    return name === "robber" ? sites[0] : sites.at(-1);
  }

  /** What to do next: an action's name, and for the bank the two cards. */
  decide() {
    const { ore, wheat } = this.hand;
    const wanted = ["roll", "robber", "rob", "city", "settlement", "knight", "road_building", "road", "buy"];
    const savesForCity = ore >= 2 && wheat >= 1 && ore + wheat < 7;
    const name = wanted.find((each) => this.can(each) && !(each === "buy" && savesForCity));
    if (name) return [name];
    const lacking = wheat < 2 && wheat < ore ? "wheat" : "ore";
    const swap = this.can("bank")?.moves.find(({ move }) => move.endsWith(`/${lacking}`) && !move.includes("/ore/"));
    return swap ? swap.move.split("/") : ["end"];
  }

  /** `point` says where: with a finger, unless it is given. */
  async act([name, ...cards], point = (site) => this.finger(site, site)) {
    await this.begin(name);
    for (const good of cards) await press(this.page, good);
    if (name === "rob") await this.page.locator(".choices button").first().click();
    else if (this.can(name).moves[0].taps[0]?.site !== undefined) await point(this.placeFor(name));
    await this.done();
  }
}
