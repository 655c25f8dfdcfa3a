// The bar at the top: where the user is, and the settings.

/** @import { Game, Language, WordKey } from "./messages.js" */
import { button, el, fill } from "./dom.js";
import { openReplay, saveAttempts, saveReplay } from "./replays.js";
import { hello, on, word } from "./session.js";
import { settings } from "./settings.js";

export function topBar() {
  const bar = el("header", "top");
  /** @type {Language} */
  let lang = "en";

  on("words", (reply) => {
    lang = reply.lang;
    document.documentElement.lang = lang;
  });
  on("game", ({ game }) => draw(game));

  /** @param {Game | null} game */
  function draw(game) {
    const other = lang === "ko" ? "en" : "ko";
    const translate = () => {
      settings.set({ lang: other });
      hello();
    };
    document.title = `Bossforge · ${game?.look.name ?? word("studio")}`;
    fill(
      bar,
      el(
        "a",
        { class: "home", href: "#gallery", "aria-label": word("gallery") },
        el("img", { src: "art/logo.svg", alt: "" }),
        el("span", "brand", "Bossforge"),
        el("span", "back in-game", `‹ ${word("gallery")}`),
      ),
      el("h1", "in-game", game?.look.name, el("small", {}, game?.subtitle)),
      el(
        "nav",
        {},
        openReplay(),
        saveReplay(),
        saveAttempts(),
        toggle("effects", "effects"),
        toggle("sound", "sound"),
        toggle("panel", "designer"),
        button({ lang: other }, translate, word("other-language")),
      ),
    );
  }
  return bar;
}

/**
 * @param {"effects" | "sound" | "panel"} setting
 * @param {WordKey} key
 */
function toggle(setting, key) {
  const flip = () => {
    settings.set({ [setting]: !settings.now[setting] });
    control.ariaPressed = `${settings.now[setting]}`;
  };
  const kind = setting === "panel" ? "toggle in-game" : "toggle";
  const control = button({ class: kind, "aria-pressed": settings.now[setting] }, flip, word(key));
  return control;
}
