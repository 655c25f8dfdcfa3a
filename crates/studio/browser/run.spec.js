import { drag, row } from "./board.js";
import { expect, test } from "./studio.js";

const TRIP = `
relic.gem = { name = "<b>Gem</b>", price = 5, max_hp = 10 }
relic.crown = { name = "Crown", price = 500 }
event.stall = { name = "Stall", stock = ["gem", "crown"] }
event.well = { name = "Well", choice.drink = { name = "Drink", do = [{ gain = "bomb" }] } }

[run.trip.act.one]
floors = 4
node.fight = { floors = [1], encounters = ["rat"], do = [{ coins = 10 }] }
node.shop = { floors = [2], events = ["stall"] }
node.event = { floors = [3], events = ["well"] }
node.boss.encounters = ["rats"]

[encounter.rats]
enemies = ["rat", "rat"]`;

const ON_BOARD = `format = 1
rules = "turn"
block.sword = { colour = "red", weight = 1, do = [{ attack = 5 }] }
enemy.rat = { hp = 10, attack = 1 }
item.bomb.do = [{ attack = 99 }]${TRIP}`;

const IN_ARENA = `format = 1
rules = "action"
extends = "souls-basics"
enemy.rat = { hp = 1, attack = 1 }
item.bomb.do = [{ heal = 1 }]
relic.bane = { every = 30, on_tick = [{ lose_hp = 1, target = "all_foes" }] }
run.trip.loadout = ["bane"]${TRIP}`;

const goOn = (page) => page.locator(".spot:enabled").first().click();

async function shopAndDrink(page) {
  await goOn(page);
  await expect(page.getByRole("button", { name: "Crown" })).toBeDisabled();
  await page.getByRole("button", { name: "<b>Gem</b>" }).click();
  await expect(page.locator(".news")).toContainText("Gained <b>Gem</b>");
  await page.getByRole("button", { name: "Move on" }).click();
  await goOn(page);
  await page.getByRole("button", { name: "Drink" }).click();
  await expect(page.locator('.spot[data-state="past"]')).toHaveCount(3);
  await goOn(page);
}

test("a map leads through a shop and an event, and an item is aimed", async ({ page, studio }) => {
  await studio.open("trip", ON_BOARD);
  await drag(page, row(3));
  await shopAndDrink(page);
  await expect(page.locator(".journey")).toContainText("Floor 4");
  await page.locator(".item").click();
  await page.locator(".foe").nth(1).getByRole("button").click();
  await expect(page.locator(".foe")).toHaveCount(1);
  await expect(page.locator(".item")).toHaveCount(0);
  await drag(page, row(3));
  await expect(page.locator(".verdict")).toContainText("The run is won");
});

test("a double click picks once", async ({ page, studio }) => {
  await studio.open("trip", ON_BOARD);
  await drag(page, row(3));
  await goOn(page);
  await page.getByRole("button", { name: "Move on" }).dblclick({ delay: 80 });
  await expect(page.locator('.spot[data-state="past"]')).toHaveCount(2);
});

test("in real time the map follows a fight, and the next waits for the player", async ({
  page,
  studio,
}) => {
  await studio.open("trip", IN_ARENA);
  await page.keyboard.press("Enter");
  await shopAndDrink(page);
  await expect(page.locator(".interlude")).toHaveCount(0);
  await expect(page.locator(".journey")).toContainText("Floor 4");
  expect(studio.latest("arena").frame.tick).toBe(0);
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toContainText("The run is won");
});
