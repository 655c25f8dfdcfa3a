// The board: its blocks, their fall, and the path drawn over them.

/** @import { BattleFrame, Block, Trail } from "../messages.js" */
import { colourOf, thing } from "../art.js";
import { el, fill, set, svg } from "../dom.js";
import { playback } from "../playback.js";
import { word } from "../session.js";
import { mayMove } from "../settings.js";
import { play } from "../sound.js";

/** @typedef {[number, number]} Place A column from the left, and a row from the bottom. */

const FALL_MS = 260;
/** The notes that a growing path climbs, in semitones. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

export class Board {
  element = el("div", {
    class: "board",
    role: "application",
    tabindex: 0,
    "aria-label": word("board"),
  });
  /** @type {Place} */
  size = [1, 1];
  #tiles = el("div", "tiles");
  #line = svg("svg", { class: "path", "aria-hidden": true });
  #value = el("output", "value");
  #cursor = el("div", "cursor");
  #spoken = el("p", { class: "unseen", "aria-live": "polite" });
  #length = 0;

  constructor() {
    this.element.append(this.#tiles, this.#line, this.#cursor, this.#value, this.#spoken);
  }

  /** @param {BattleFrame} frame */
  draw({ columns, blocks, beats }) {
    const used = beats.flatMap((beat) => (beat.beat === "path" ? beat.cells : []));
    const ghosts = used.flatMap((place) => this.#tile(place) ?? []);
    this.size = [columns.length, columns[0]?.length ?? 1];
    set(this.element, {
      hidden: columns.length === 0,
      "--columns": this.size[0],
      "--rows": this.size[1],
    });
    set(this.#line, { viewBox: `0 0 ${this.size.join(" ")}` });
    const tiles = columns.flatMap((column, x) =>
      column.flatMap((index, y) => {
        const block = blocks[index];
        return block
          ? set(tile(block, blocks), { "data-place": `${x},${y}`, "--x": x, "--y": y })
          : [];
      }),
    );
    fill(this.#tiles, ...tiles);
    if (mayMove() && used.length > 0) this.#fall(used, ghosts);
  }

  /** @param {Trail} trail */
  trace({ cells, next, value }) {
    const [joined, open] = [new Set(cells.map(String)), new Set(next.map(String))];
    for (const tile of this.#tiles.querySelectorAll("div")) {
      const place = tile.dataset.place ?? "";
      set(tile, { "data-joined": joined.has(place), "data-next": open.has(place) });
    }
    const last = cells.at(-1);
    const points = cells.map(([x, y]) => [x + 0.5, this.size[1] - y - 0.5]).join(" ");
    fill(this.#line, svg("polyline", { points }));
    fill(
      set(this.#value, { hidden: !last || value === 0, "--x": last?.[0], "--y": last?.[1] }),
      value,
    );
    set(this.element, { "data-tracing": Boolean(last) });
    if (last && cells.length !== this.#length)
      play("join", SCALE[cells.length - 1] ?? SCALE.at(-1));
    this.#length = cells.length;
  }

  /** @param {Place | null} place Where the keyboard is, if it is in use. */
  point(place) {
    set(this.#cursor, { "data-shown": place !== null, "--x": place?.[0], "--y": place?.[1] });
    if (place) fill(this.#spoken, this.#tile(place)?.ariaLabel);
  }

  /**
   * The block under a point of the screen, unless that is nearer its edge than `inset` of its width.
   * @param {{ x: number, y: number }} point
   * @param {number} inset
   * @returns {Place | null}
   */
  placeAt({ x, y }, inset) {
    const box = this.#tiles.getBoundingClientRect();
    const across = ((x - box.left) / box.width) * this.size[0];
    const up = ((box.bottom - y) / box.height) * this.size[1];
    /** @param {number} at @param {number} size */
    const isInside = (at, size) => at >= 0 && at < size && Math.abs((at % 1) - 0.5) <= 0.5 - inset;
    const isOnBlock = isInside(across, this.size[0]) && isInside(up, this.size[1]);
    return isOnBlock ? [Math.floor(across), Math.floor(up)] : null;
  }

  /**
   * @param {Place} place
   * @returns {HTMLElement | null}
   */
  #tile(place) {
    return this.#tiles.querySelector(`[data-place="${place}"]`);
  }

  /**
   * The used blocks burst, and each of the others drops from where it was.
   * @param {Place[]} used
   * @param {HTMLElement[]} ghosts
   */
  #fall(used, ghosts) {
    const duration = FALL_MS / playback.now.speed;
    for (const ghost of ghosts) {
      this.#tiles.append(set(ghost, { "data-place": null }));
      const burst = ghost.animate({ scale: [1, 1.4], opacity: [1, 0] }, duration * 0.7);
      burst.onfinish = () => ghost.remove();
    }
    for (let x = 0; x < this.size[0]; x++) {
      const gone = new Set(used.filter(([column]) => column === x).map(([, row]) => row));
      for (let [y, from] = [0, 0]; y < this.size[1]; y++, from++) {
        while (gone.has(from)) from++;
        if (from === y) continue;
        const lifted = { translate: `0 ${(y - from) * 100}%`, easing: "ease-in" };
        const frames = [lifted, { translate: "0 7%", offset: 0.8 }, { translate: "0 0" }];
        const timing = { duration: duration * (1 + (from - y) / 8), delay: duration / 3 };
        this.#tile([x, y])?.animate(frames, { ...timing, fill: "backwards" });
      }
    }
  }
}

/**
 * A block. Each colour has a shape of its own too.
 * @param {Block} block
 * @param {Block[]} all
 */
export function tile({ look, colour }, all) {
  const shape = [...new Set(all.map((block) => block.colour.id))].indexOf(colour.id);
  return el(
    "div",
    {
      class: "tile",
      role: "img",
      "aria-label": look.name,
      "data-colour": colour.id,
      "data-shape": shape,
      "--colour": colourOf(colour.aura, `hsl(${shape * 67} 70% 65%)`),
    },
    thing(look),
  );
}
