// Draws any game's board with its pieces and marks, from the pictures that the server has made.
import { fill, html, say, svg } from "./dom.js";

/** @typedef {{targets?: number[], chosen?: number[], ghost?: Tap | null}} Marks */

/**
 * A piece that is face down has no picture.
 * @param {Art} art
 * @param {Piece | Run} piece
 */
function lookOf(art, [kind, owner]) {
  return (
    art.pieces[kind]?.looks[owner] ?? {
      picture: "",
      colour: art.colours[owner - 1] ?? "gray",
      fills: true,
      pictured: false,
    }
  );
}

/**
 * @param {Art} art
 * @param {Piece | Run} piece
 */
export function pieceIcon(art, piece) {
  const name = art.pieces[piece[0]]?.name ?? say("Hidden piece");
  return html("img", { class: "piece", src: lookOf(art, piece).picture || false, alt: name });
}

/** @param {Run[]} pile */
export function sizeOf(pile) {
  return pile.reduce((sum, run) => sum + run[2], 0);
}

export class Board {
  #under = svg("g");
  #pieces = svg("g");
  #over = svg("g");
  /** @type {{piles: string, group: SVGGElement}[]} By site, so that only what has changed is drawn anew. */
  #drawn = [];

  /** @param {Art} art */
  constructor(art) {
    this.art = art;
    const [x, y, width, height] = art.extent;
    const ground = svg("image", { href: art.picture, x, y, width, height });
    const attributes = { class: "board", viewBox: art.extent.join(" "), role: "img", "aria-label": say("Board") };
    this.element = svg("svg", attributes, ground, this.#under, this.#pieces, this.#over);
  }

  /** How wide a cell is on this screen. */
  get cellPixels() {
    return this.art.pitch * (this.element.getScreenCTM()?.a ?? 1);
  }

  /** @param {MouseEvent} event */
  pointOf(event) {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
  }

  /**
   * @param {Position} position
   * @param {Marks} marks
   */
  draw(position, { targets = [], chosen = [], ghost = null } = {}) {
    const { sites } = this.art;
    /** @param {number[]} indices */
    const drawn = (indices) => [...new Set(indices)].map((index) => sites[index]).filter((site) => site.kind !== "off");
    const piece = ghost?.piece;
    // A tint would turn one kind of painted land into another.
    const lookOfLast = (/** @type {Site} */ site) => (site.aside ? "last-edge" : site.whole ? "halo" : "last");
    fill(
      this.#under,
      drawn(position.last_move).map((site) => this.#face(site, lookOfLast(site))),
    );
    position.piles.forEach((pile, index) => {
      const piles = JSON.stringify(pile);
      if (sites[index].kind === "off") return;
      const shown = (this.#drawn[index] ??= { piles: "[]", group: this.#pieces.appendChild(svg("g")) });
      if (shown.piles !== piles) fill(shown.group, this.#pile(sites[index], pile));
      shown.piles = piles;
    });
    fill(
      this.#over,
      drawn(position.last_move).map((site) => lookOfLast(site) === "last" && this.#face(site, "last-edge")),
      drawn(chosen).map((site) => this.#face(site, "chosen")),
      drawn(targets).map((site) => this.#target(site, position.piles[sites.indexOf(site)].length > 0)),
      piece &&
        drawn(ghost.sites ?? []).map((site) =>
          site.whole
            ? [this.#face(site, "ghost halo"), this.#piece(site, piece)]
            : [this.#piece(site, piece), this.#face(site, "ghost")],
        ),
    );
  }

  /**
   * @param {Site} site
   * @param {boolean} taken A dot would cover what stands there.
   */
  #target(site, taken) {
    const { x: cx, y: cy, radius } = site;
    const { pitch } = this.art;
    if (site.spine && !taken) return this.#stick(site, { class: "target" }, 0.65);
    if (site.aside) return svg("circle", { class: "ring", cx, cy, r: 0.4 * pitch });
    const r = (site.whole ? 1.35 : 1.05) * radius;
    if (taken) return ["ring-edge", "ring"].map((look) => svg("circle", { class: look, cx, cy, r }));
    return svg("circle", { class: "target", cx, cy, r: (site.whole ? 0.1 : 0.15) * pitch });
  }

  /**
   * A bar along an edge, over that share of its length.
   * @param {Site} site
   * @param {Record<string, string>} look
   */
  #stick({ x, y, spine = [0, 0] }, look, share = 1) {
    const [length, degrees] = [share * spine[0], spine[1]];
    const thickness = 0.13 * this.art.pitch;
    const box = { x: x - length / 2, y: y - thickness / 2, width: length, height: thickness, rx: thickness / 3 };
    return svg("rect", { ...box, ...look, transform: `rotate(${degrees} ${x} ${y})` });
  }

  /**
   * @param {Site} site
   * @param {string} look
   * @param {string} colour
   */
  #face(site, look, colour = "none") {
    const common = { class: look, fill: colour, "data-site": site.name };
    return site.round
      ? svg("circle", { ...common, cx: site.x, cy: site.y, r: (site.whole ? 1.35 : 1.05) * site.radius })
      : svg("polygon", { ...common, points: site.outline.join(" ") });
  }

  /**
   * @param {Site} site
   * @param {Piece | Run} piece
   */
  #piece(site, piece, { x = 0, y = 0, scale = 1 } = {}) {
    const look = lookOf(this.art, piece);
    if (look.fills && !site.whole) return this.#face(site, "tile", look.colour);
    if (site.spine && !look.pictured)
      return this.#stick(site, { class: "stick", fill: look.colour, "data-site": site.name });
    const [centreX, centreY, radius] = (piece[1] === 0 && site.aside) || [site.x, site.y, site.radius];
    // A picture has a margin of a tenth.
    const side = ((site.spine?.[0] ?? (site.whole ? 2.3 : 2) * radius) * scale) / 0.9;
    const box = { x: centreX + x - side / 2, y: centreY + y - side / 2, width: side, height: side };
    const transform = site.spine ? `rotate(${site.spine[1]} ${site.x} ${site.y})` : false;
    return svg("image", { ...box, transform, href: look.picture, "data-site": site.name });
  }

  /**
   * @param {Site} site
   * @param {Run[]} pile
   */
  #pile(site, pile) {
    const size = sizeOf(pile);
    const pieces = pile.flatMap((run) => Array.from({ length: Math.min(run[2], 24) }, () => run));
    const { radius } = site;
    const heap = this.art.pits && (size > 1 || pieces[0]?.[1] === 0);
    const shown = pieces.slice(heap ? -24 : -6).map((piece, place, all) => {
      // Seeds lie as those of a sunflower do.
      const reach = 0.17 * radius * Math.sqrt(place * (all.length > 12 ? 0.8 : 2));
      if (heap)
        return this.#piece(site, piece, {
          x: reach * Math.cos(2.4 * place),
          y: reach * Math.sin(2.4 * place),
          scale: 0.22,
        });
      return this.#piece(site, piece, {
        y: 0.16 * radius * ((all.length - 1) / 2 - place),
        scale: size > 1 ? 0.85 : 1,
      });
    });
    const [x, y] = [site.x + 0.7 * radius, site.y + 0.7 * radius];
    const count = size > 1 && [
      svg("circle", { class: "count", cx: x, cy: y, r: 0.45 * radius }),
      svg("text", { x, y, "font-size": 0.55 * radius }, String(size)),
    ];
    return [shown, count];
  }
}
