// Turns taps into a move of any game, by matching them against the taps of the legal moves.

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {Tap | Piece | undefined} one
 * @param {Tap | Piece | undefined} other
 */
export function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * @template T
 * @param {T[]} list
 */
function distinct(list) {
  return [...new Map(list.map((each) => [JSON.stringify(each), each])).values()];
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export class Entry {
  /** @type {Tap[]} */
  taps = [];

  /**
   * @param {Art} art
   * @param {Move[]} moves
   */
  constructor(art, moves) {
    this.art = art;
    this.moves = moves;
  }

  #following() {
    return this.moves.filter((move) => this.taps.every((tap, place) => same(tap, move.taps[place])));
  }

  next() {
    return distinct(this.#following().flatMap((move) => move.taps.slice(this.taps.length, this.taps.length + 1)));
  }

  /** The move that the taps make, though it may be possible to go on. */
  whole() {
    return this.#following().find((move) => move.taps.length === this.taps.length);
  }

  chosen() {
    return this.taps.flatMap((tap) => tap.sites ?? tap.site ?? []);
  }

  targets() {
    return this.next()
      .flatMap((tap) => tap.site ?? [])
      .filter((site) => this.art.sites[site].kind !== "off");
  }

  /** What can be chosen that has no place on the board. */
  choices() {
    return this.next().filter(
      (tap) => !tap.sites && (tap.site === undefined || this.art.sites[tap.site].kind === "off"),
    );
  }

  /** The polyforms that can be laid. */
  forms() {
    const pieces = this.next().flatMap((tap) => (tap.sites && tap.piece ? [tap.piece] : []));
    return distinct(pieces).sort((one, other) => other[0] - one[0]);
  }

  /** @param {Piece} piece */
  placements(piece) {
    return this.next().filter((tap) => tap.sites && same(tap.piece, piece));
  }

  /**
   * The ways in which a polyform can lie under a finger, the most central first.
   * @param {Piece} piece
   * @param {Point} point
   */
  placementsAt(piece, point) {
    const reach = 0.72 * this.art.pitch;
    /** @param {Tap} tap */
    const distances = (tap) => (tap.sites ?? []).map((site) => distance(this.art.sites[site], point));
    /** @param {Tap} tap */
    const awkwardness = (tap) => 10 * Math.min(...distances(tap)) + Math.max(...distances(tap));
    return this.placements(piece)
      .filter((tap) => Math.min(...distances(tap)) < reach)
      .sort((one, other) => awkwardness(one) - awkwardness(other));
  }

  /**
   * As `siteAt`, among the sites of the kinds that are wanted. Edges and corners are small, so the legal ones attract.
   * @param {Point} point
   */
  siteNear(point) {
    const { sites, pitch } = this.art;
    const targets = this.targets();
    const kinds = targets.map((site) => sites[site].kind);
    /** @param {number} site */
    const remoteness = (site) =>
      distance(sites[site], point) * (targets.includes(site) && sites[site].kind !== "cell" ? 0.5 : 1);
    const [nearest] = [...sites.keys()]
      .filter((site) => kinds.includes(sites[site].kind))
      .sort((one, other) => remoteness(one) - remoteness(other));
    return nearest !== undefined && distance(sites[nearest], point) < 0.75 * pitch ? nearest : undefined;
  }

  /**
   * The site that a finger means: in an upright frame its column's, and an edge or corner only where one is wanted.
   * @param {Point} point
   */
  siteAt(point) {
    const { sites, pitch, upright } = this.art;
    const targets = this.targets();
    const inColumn = upright ? targets.find((site) => Math.abs(sites[site].x - point.x) < pitch / 2) : undefined;
    const [nearest] = [...sites.keys()]
      .filter((site) => sites[site].kind === "cell" || targets.includes(site))
      .sort((one, other) => distance(sites[one], point) - distance(sites[other], point));
    return (
      inColumn ??
      (distance(sites[nearest], point) < Math.max(0.75 * pitch, sites[nearest].radius) ? nearest : undefined)
    );
  }
}
