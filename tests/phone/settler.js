// A plain player of Catan, who decides from what the server tells a seat, and then works that seat's phone.
import { api, fingerOn, press, tokenOf } from "./world.js";

const goods = ["wood", "brick", "wool", "wheat", "ore"];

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

  /** Sites near the middle touch three tiles, and roads towards the rim find room. */
  placeFor(name) {
    const [x, y, width, height] = this.art.extent;
    const remoteness = (site) =>
      Math.hypot(this.art.sites[site].x - x - width / 2, this.art.sites[site].y - y - height / 2);
    const sites = this.can(name).moves.map((move) => move.taps[0].site);
    sites.sort((one, other) => Math.round(remoteness(one) - remoteness(other)));
    return name === "settlement" ? sites[0] : sites.at(-1);
  }

  /** What to do next: an action's name, and for the bank the two cards. */
  decide() {
    const wanted = ["roll", "robber", "rob", "city", "settlement", "knight", "road_building", "buy"];
    const mustConnect = this.board.panel.actions.filter((action) => !action.why_not).length === 1;
    const name = wanted.find((each) => this.can(each));
    if (name) return [name];
    const hasRoad = this.can("road") && (mustConnect || this.hand.wood + this.hand.brick > 2 || !this.hand.wheat);
    if (hasRoad) return ["road"];
    const lacking = ["ore", "wheat", "wool"].find((good) => this.hand[good] === 0) ?? "ore";
    const swap = this.can("bank")?.moves.find(({ move }) => move.endsWith(`/${lacking}`));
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
