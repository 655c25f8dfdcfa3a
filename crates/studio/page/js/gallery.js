// The gallery: a shelf for each pack, and a card for each thing to play.

/** @import { Card, Game, Options, Shelf, WordKey } from "./messages.js" */
import { backdrop, figure } from "./art.js";
import { button, el, fill } from "./dom.js";
import { field, none } from "./fields.js";
import { on, send, word } from "./session.js";
import { kept, start } from "./start.js";

/** @type {[WordKey, (card: Card) => boolean][]} A card goes under the first that it fits. */
const GROUPS = [
  ["yours", (card) => card.is_own],
  ["runs", (card) => card.kind === "run"],
  ["bosses", (card) => card.rank === "boss"],
  ["encounters", (card) => card.kind === "encounter"],
  ["enemies", () => true],
];

/** @type {Record<Shelf["genre"], [WordKey, WordKey]>} Its name, and a line about it. */
const GENRES = {
  battle: ["genre-battle", "genre-battle-line"],
  deck: ["genre-deck", "genre-deck-line"],
  arena: ["genre-arena", "genre-arena-line"],
  boss: ["genre-boss", "genre-boss-line"],
};

/** @type {Shelf[]} */
let shelves = [];
/** @type {Options[]} What is chosen on each shelf. */
const chosen = [];
let openShelf = 0;

on("gallery", (reply) => {
  shelves = reply.shelves;
});

/**
 * @param {Game | null} game The one that is under way.
 * @param {AbortSignal} signal
 */
export function gallery(game, signal) {
  const page = el("div", "gallery");
  const draw = () => {
    const shelf = shelves[openShelf];
    /** @param {Shelf} shelf @param {number} index */
    const tab = ({ genre }, index) => {
      const [name, line] = GENRES[genre];
      const open = () => {
        openShelf = index;
        draw();
        page.querySelectorAll("button")[index]?.focus();
      };
      const state = { class: "genre", "aria-pressed": index === openShelf };
      return button(state, open, el("h2", {}, word(name)), el("span", "dim", word(line)));
    };
    const resume =
      game &&
      el("a", { class: "button primary", href: "#play" }, `▶ ${word("resume")}: ${game.look.name}`);
    fill(
      page,
      el("nav", "genres", ...shelves.map(tab)),
      shelf && el("div", "choices", ...menus(shelf), resume, runAside()),
      ...(shelf ? groups(shelf) : []),
    );
  };
  kept.watch(draw, signal);
  on("gallery", draw, signal);
  return page;
}

function runAside() {
  const { run } = kept.now;
  const resume = () => {
    history.pushState(null, "", "#play");
    send({ type: "resume" });
  };
  return run?.is_aside && button("primary", resume, `▶ ${word("continue-run")}: ${run.text}`);
}

/** @param {Shelf} shelf */
function menus({ difficulties, builds, weapons }) {
  const all = /** @type {const} */ ([
    ["difficulty", word("difficulty"), difficulties],
    ["build", word("build"), [none(word("own-build")), ...builds]],
    ["weapon", word("weapon"), [none(word("own-weapon")), ...weapons]],
  ]);
  const options = chosen[openShelf] ?? {};
  chosen[openShelf] = options;
  return all.map(([option, name, choices]) => {
    // A reload may have taken away what was chosen.
    if (!choices.some(({ id }) => id === options[option])) delete options[option];
    /** @param {string | null} id */
    const choose = (id) => {
      options[option] = id;
    };
    return choices.length > 1 && field(name, [...choices], options[option], choose);
  });
}

/** @param {Shelf} shelf */
function groups({ cards, genre }) {
  // In a bundle every card is the user's own, so that sets none apart.
  const headings = cards.every((card) => card.is_own) ? GROUPS.slice(1) : GROUPS;
  return headings.map((group) => {
    const own = cards.filter((card) => headings.find(([, fits]) => fits(card)) === group);
    const list = el("div", "cards", ...own.map((each) => card(each, genre === "arena")));
    return own.length > 0 && el("section", {}, el("h3", {}, word(group[0])), list);
  });
}

/**
 * @param {Card} card
 * @param {boolean} isRealTime
 */
function card({ look, kind, cast, rank, facts, is_won }, isRealTime) {
  const play = () => {
    const options = chosen[openShelf] ?? {};
    if (start({ type: "start", pack: openShelf, id: look.id, options })) {
      history.pushState(null, "", "#play");
    }
  };
  const scene = isRealTime ? "ruins" : rank === "boss" ? "lair" : "forest";
  return button(
    { class: "fight", "data-id": look.id, "data-kind": kind, "data-rank": rank },
    play,
    el(
      "span",
      { class: "portrait", "--cast": cast.length },
      backdrop(null, scene),
      ...cast.map(figure),
    ),
    is_won && el("span", "won", `✓ ${word("won")}`),
    el("strong", {}, look.name),
    el("span", "facts", facts),
    look.flavour && el("span", "flavour", look.flavour),
  );
}
