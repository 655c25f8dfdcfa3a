// Puts the page together, and shows either the gallery or the game that is under way.

/** @import { Game } from "./messages.js" */
import { mountArena } from "./arena/screen.js";
import { mountBattle } from "./battle/screen.js";
import { mountBoss } from "./boss/screen.js";
import { el, fill } from "./dom.js";
import { gallery } from "./gallery.js";
import { notices } from "./notices.js";
import { panel } from "./panel/panel.js";
import { closeBalance, tabs } from "./panel/tabs.js";
import { playback } from "./playback.js";
import { hello, on } from "./session.js";
import { topBar } from "./top.js";

const GALLERY = "#gallery";
const SCREENS = { battle: mountBattle, deck: mountBattle, arena: mountArena, boss: mountBoss };
const main = el("main");
let screen = new AbortController();
/** @type {Game | null} */
let game = null;

document.body.append(topBar(), ...notices(), main);

on("pilot", ({ bot }) => playback.set({ hasBot: bot !== null, isReplay: bot === "replay" }));
on("game", (reply) => {
  game = reply.game;
  show();
});

// A game is drawn from the replies that follow `game`, so going back to one asks for them again.
addEventListener("hashchange", () => (location.hash === GALLERY ? show() : hello()));

function show() {
  screen.abort();
  screen = new AbortController();
  const isPlaying = game !== null && location.hash !== GALLERY;
  document.body.dataset.screen = game && isPlaying ? game.genre : "gallery";
  if (!game || !isPlaying) {
    closeBalance();
    history.replaceState(null, "", GALLERY);
    return fill(main, gallery(game, screen.signal));
  }
  const stage = el("div", "stage");
  fill(main, stage);
  // A bot that was paused stays so, or it would play over what has been rewound.
  const { hasBot, isPaused } = playback.now;
  playback.set({ isPaused: hasBot ? isPaused && !game.is_untouched : game.genre === "arena" });
  const { step } = SCREENS[game.genre](stage, game, screen.signal);
  return main.append(...tabs(game, panel(game, step, screen.signal), stage, screen.signal));
}

// After a click on the panel or the bar, the keys go back to the game.
let usesPointer = false;
addEventListener("pointerdown", () => {
  usesPointer = true;
});
addEventListener("keydown", () => {
  usesPointer = false;
});
for (const [type, controls] of Object.entries({ click: "a, button, summary", change: "*" })) {
  addEventListener(type, () => {
    const focused = document.activeElement;
    if (usesPointer && focused instanceof HTMLElement && focused.closest(".panel, .top")) {
      if (focused.matches(controls)) focused.blur();
    }
  });
}
