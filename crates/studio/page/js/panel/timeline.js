// Shows a chart that the session has laid out.

/** @import { Chart, Mark } from "../messages.js" */
import { el, svg } from "../dom.js";
import { word } from "../session.js";

/** @param {Chart} chart */
export function timeline({ size, summary, marks }) {
  const frame = {
    class: "timeline",
    viewBox: `0 0 ${size.join(" ")}`,
    role: "img",
    "aria-label": summary,
  };
  const stripes = { id: "stripes", width: 6, height: 6, patternUnits: "userSpaceOnUse" };
  const pattern = svg("pattern", stripes, svg("path", { d: "M0 6L6 0" }));
  return svg("svg", frame, pattern, ...marks.map(draw));
}

export function legend() {
  return el(
    "span",
    "legend",
    el("span", "threshold", word("legend-threshold")),
    el("span", "transition", word("legend-transition")),
    el("span", "enraged", word("legend-enraged")),
  );
}

/** @param {Mark} mark */
function draw(mark) {
  if (mark.mark === "line")
    return svg("polyline", { class: mark.role, points: mark.points.join(" ") });
  const [x, y] = mark.at;
  if (mark.mark === "text") return svg("text", { class: mark.role, x, y }, mark.text);
  const [width, height] = mark.size;
  return svg("rect", { class: mark.role, x, y, width, height }, svg("title", {}, mark.title));
}
