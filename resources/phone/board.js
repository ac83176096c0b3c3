// Draws any game's board with its pieces and marks, from the pictures that the server has made.
import { fill, html, say, svg } from "./dom.js";

/** @typedef {{targets?: number[], chosen?: number[], ghost?: Tap | null}} Marks */

/**
 * A piece that is face down has no picture.
 * @param {Art} art
 * @param {Piece | Run} piece
 */
function lookOf(art, [kind, owner]) {
  return art.pieces[kind]?.looks[owner] ?? { picture: "", colour: art.colours[owner - 1] ?? "gray", fills: true };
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
  #layer = svg("g");

  /** @param {Art} art */
  constructor(art) {
    this.art = art;
    const [x, y, width, height] = art.extent;
    const ground = svg("image", { href: art.picture, x, y, width, height });
    const attributes = { class: "board", viewBox: art.extent.join(" "), role: "img", "aria-label": say("Board") };
    this.element = svg("svg", attributes, ground, this.#layer);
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
    const { sites, pitch } = this.art;
    /** @param {number[]} indices */
    const drawn = (indices) => [...new Set(indices)].map((index) => sites[index]).filter((site) => site.kind !== "off");
    const piece = ghost?.piece;
    fill(
      this.#layer,
      drawn(position.last_move).map((site) => this.#face(site, "last")),
      position.piles.map((pile, index) => sites[index].kind !== "off" && this.#pile(sites[index], pile)),
      drawn(position.last_move).map((site) => this.#face(site, "last-edge")),
      drawn(chosen).map((site) => this.#face(site, "chosen")),
      drawn(targets).map((site) => {
        const taken = position.piles[sites.indexOf(site)].length > 0;
        return svg("circle", {
          class: taken ? "ring" : "target",
          cx: site.x,
          cy: site.y,
          r: taken ? 1.05 * site.radius : 0.15 * pitch,
        });
      }),
      piece && drawn(ghost.sites ?? []).map((site) => [this.#piece(site, piece), this.#face(site, "ghost")]),
    );
  }

  /**
   * @param {Site} site
   * @param {string} look
   * @param {string} colour
   */
  #face(site, look, colour = "none") {
    const common = { class: look, fill: colour, "data-site": site.name };
    return site.round
      ? svg("circle", { ...common, cx: site.x, cy: site.y, r: 1.05 * site.radius })
      : svg("polygon", { ...common, points: site.outline.join(" ") });
  }

  /**
   * @param {Site} site
   * @param {Piece | Run} piece
   */
  #piece(site, piece, { x = 0, y = 0, scale = 1 } = {}) {
    const look = lookOf(this.art, piece);
    if (look.fills) return this.#face(site, "tile", look.colour);
    // A picture has a margin of a tenth.
    const side = (2 * site.radius * scale) / 0.9;
    const box = { x: site.x + x - side / 2, y: site.y + y - side / 2, width: side, height: side };
    return svg("image", { ...box, href: look.picture, "data-site": site.name });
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
