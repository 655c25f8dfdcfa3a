// Reading the board as a player would, and playing on it.

/** The cells of the longest path of one colour that can be found, up to `most`. */
export function findPath(page, colour, most = 6) {
  return page.locator(".board").evaluate(
    (board, [colour, most]) => {
      const tiles = board.querySelectorAll(`[data-place][data-colour="${colour}"]`);
      const places = new Set([...tiles].map((tile) => tile.dataset.place));
      let best = [];
      const grow = (path) => {
        if (path.length > best.length) best = path;
        const [x, y] = path.at(-1).split(",").map(Number);
        for (const next of [`${x + 1},${y}`, `${x - 1},${y}`, `${x},${y + 1}`, `${x},${y - 1}`]) {
          if (best.length < most && places.has(next) && !path.includes(next)) grow([...path, next]);
        }
      };
      for (const place of places) grow([place]);
      return best;
    },
    [colour, most],
  );
}

/** Where cells are on the screen, wherever their blocks may be falling. */
export async function centres(page, places) {
  const box = await page.locator(".board").boundingBox();
  return places.map((place) => {
    const [x, y] = place.split(",").map(Number);
    return { x: box.x + ((x + 0.5) * box.width) / 8, y: box.y + ((7.5 - y) * box.height) / 8 };
  });
}

/** Presses the mouse on the first cell and takes it through the others, without letting go. */
export async function hold(page, places) {
  for (const [index, { x, y }] of (await centres(page, places)).entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
}

export async function drag(page, places) {
  await hold(page, places);
  await page.mouse.up();
}

/** The first cells of the bottom row. */
export const row = (length) => Array.from({ length }, (_, x) => `${x},0`);

/** A pack whose board is nothing but blocks that deal 5. */
export const swords = (toml) => `format = 1
rules = "turn"
block.sword = { colour = "red", weight = 1, do = [{ attack = 5 }] }
${toml}`;

export const health = (page, actor) =>
  page.locator(actor === "player" ? ".player .bar.hp" : `[data-actor="${actor}"] .bar`);
