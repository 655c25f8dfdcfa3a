// The bar of the boss that is being fought, with its phase marks.

/** @import { Fighter, PhaseMark } from "../../messages.js" */
import { colourOf } from "../../art.js";
import { el, fill } from "../../dom.js";
import { word } from "../../session.js";
import { badges, meter, onChange } from "./widgets.js";

export function bossBar() {
  const [title, figure, marks] = [el("div", "title"), el("span", "figures"), el("div", "marks")];
  const hp = meter("hp", word("arena-hp"), marks);
  const poise = meter("poise", word("arena-poise"));
  const statuses = badges();
  const heading = el("header", {}, title, statuses.element, figure);
  const element = el("section", "arena-boss", heading, hp.element, poise.element);

  const showFigure = onChange((/** @type {number[]} */ pair) => fill(figure, pair.join(" / ")));
  const showTitle = onChange((/** @type {Pick<Fighter, "name" | "phase" | "is_enraged">} */ boss) =>
    fill(
      title,
      el("h2", {}, boss.name),
      boss.phase &&
        el("span", { class: "phase", "--aura": colourOf(boss.phase.aura) }, boss.phase.name),
      boss.is_enraged && el("strong", {}, word("arena-enraged")),
    ),
  );
  const showMarks = onChange((/** @type {[PhaseMark[], number]} */ [all, most]) =>
    fill(
      marks,
      ...all.map(({ name, hp, is_passed }) =>
        el("span", { title: name, "data-passed": is_passed, "--at": `${(100 * hp) / most}%` }),
      ),
    ),
  );

  /** @param {Fighter | undefined} boss */
  const show = (boss) => {
    element.toggleAttribute("hidden", !boss);
    if (!boss) return;
    hp.show(boss.hp);
    poise.show(boss.poise);
    statuses.show(boss.statuses);
    showFigure(boss.hp);
    showTitle({ name: boss.name, phase: boss.phase, is_enraged: boss.is_enraged });
    showMarks([boss.marks, boss.hp[1]]);
  };
  show(undefined);
  return { element, show };
}
