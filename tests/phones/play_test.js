// Combats from two phones in a real browser, and what becomes of them when things go wrong.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { laptop, launch, phone, shock, skirmish } from "./support.js";

const browser = await launch();
after(() => browser.close());

async function attackDeclared(own) {
  const { seats } = (await own.serve(skirmish)).tables[0];
  const [rome, carthage] = await Promise.all([phone(browser, seats.rome), phone(browser, seats.carthage)]);
  await rome.tap("D7");
  await rome.sees("Now pick its target");
  await rome.tap("E7");
  await rome.sees("Waiting for: Carthaginians");
  return { rome, carthage, seats };
}

test("the defender has its say before the dice count", async (t) => {
  const own = laptop(t);
  const { rome, carthage } = await attackDeclared(own);
  assert.equal(await rome.page.locator(".die").count(), 0);
  assert.equal(await rome.page.locator(".controls button").count(), 0);
  await carthage.press("Stand");
  // Heavy infantry roll five dice, and green and swords hit light infantry.
  await rome.roll("Green", "Sword", "Red", "Blue", "Blue");
  await rome.holds(5);
  assert.equal(own.replay("skirmish-1.yaml").pieces.d.blocks, 4);
  await carthage.press("Let the dice count");
  for (const one of [rome, carthage]) await one.sees("Take 2 blocks off");
  await carthage.roll("Red", "Sword");
  await rome.sees("Take 1 block off");
  await rome.page.getByText("Why?").tap();
  await rome.page.locator(".line.hit").first().tap();
  await rome.sees("dice.effects");
  const { a, d } = own.replay("skirmish-1.yaml").pieces;
  assert.deepEqual([a.blocks, d.blocks], [3, 2]);
});

test("a shock in Great Battles", async (t) => {
  const own = laptop(t);
  const { seats } = (await own.serve(shock)).tables[0];
  const [rome, epirus] = await Promise.all([phone(browser, seats.rome), phone(browser, seats.epirus)]);
  await rome.tap("2020");
  await rome.sees("Now pick its target");
  await rome.tap("2120");
  await rome.sees("Roll the d10");
  assert.equal(await epirus.page.locator(".die").count(), 0);
  await rome.roll("5");
  for (const one of [rome, epirus]) await one.page.locator(".instruction").first().waitFor();
  const { a, d } = own.replay("shock-1.yaml").pieces;
  // Like units of one size meet on column 7, where a 5 gives each 2 hits.
  assert.deepEqual([a.hits, d.hits], [2, 2]);
});

test("a phone that reloads or loses the network in mid-roll goes on, and no die counts twice", async (t) => {
  const own = laptop(t);
  const { rome, carthage } = await attackDeclared(own);
  await carthage.press("Stand");
  await carthage.press("Let the dice count");
  await rome.roll("Green");
  await rome.holds(1);
  await rome.page.reload();
  await rome.holds(1);

  // This die arrives, but the phone never hears so, and sends it again.
  let sent = 0;
  await rome.page.route("**/action*", async (route) => {
    const response = await route.fetch();
    await (++sent === 1 ? route.abort() : route.fulfill({ response }));
  });
  await Promise.all([rome.page.waitForResponse("**/action*"), rome.roll("Green")]);
  await rome.page.unroute("**/action*");
  assert.equal(sent, 2);
  await rome.holds(2);

  await rome.context.setOffline(true);
  await rome.roll("Red", "Red");
  await rome.sees("No connection");
  await rome.context.setOffline(false);
  await rome.holds(4);
  await rome.roll("Red");
  await carthage.sees("Take 2 blocks off");
  assert.equal(own.replay("skirmish-1.yaml").pieces.d.blocks, 2);
});

test("the phones find their way back after the laptop is killed", async (t) => {
  const own = laptop(t);
  const { rome, carthage, seats } = await attackDeclared(own);
  await carthage.press("Evade");
  await rome.sees("Roll 5 dice");
  await own.kill();
  await rome.sees("No connection");
  assert.deepEqual((await own.serve(skirmish)).tables[0].seats, seats);
  await rome.page.locator("#trouble").waitFor({ state: "hidden" });
  // Only green hits a unit that evades.
  await rome.roll("Green", "Sword", "Sword", "Flag", "Red");
  await carthage.sees("Take 1 block off");
  await own.kill();
  assert.notEqual((await own.serve(skirmish, "--new")).tables[0].seats.rome, seats.rome);
  await rome.sees("This code opens no seat");
});

test("each drags its own pieces, and sees the board from its own side in its own language", async (t) => {
  const own = laptop(t);
  const { seats } = (await own.serve(skirmish)).tables[0];
  const [rome, carthage] = await Promise.all([
    phone(browser, seats.rome),
    phone(browser, seats.carthage, { locale: "de-AT" }),
  ]);
  await carthage.sees("Zug 1");
  const [[x, y], [, enemyY]] = [await rome.centre("D7"), await rome.centre("E7")];
  assert.ok(y > enemyY && (await carthage.centre("E7"))[1] > (await carthage.centre("D7"))[1]);
  const hex = (x - (await rome.centre("B3"))[0]) / 4;
  await rome.drag([x, y], [x + hex, y]);
  await carthage.centre("D8");
  await carthage.drag(
    await carthage.centre("H10"),
    (await carthage.centre("H10")).map((at, axis) => at + (axis ? 0 : hex)),
  );
  await rome.centre("H9");
  const { pieces, log } = own.replay("skirmish-1.yaml");
  assert.deepEqual([pieces.a.at, pieces.e.at, log.length > 0], ["D8", "H9", true]);

  await rome.press("Zoom in");
  const before = await rome.centre("E7");
  await rome.drag(before, [before[0] + 50, before[1]]);
  assert.ok((await rome.centre("E7"))[0] > before[0] + 35);
  assert.equal(own.replay("skirmish-1.yaml").pieces.d.at, "E7");
});

test("the quick ruling follows the battle's rules, and leaves the table alone", async (t) => {
  const own = laptop(t);
  const rome = await phone(browser, (await own.serve("po-river")).tables[0].seats.rome);
  await rome.press("Quick ruling");
  await rome.page.locator(".units").first().getByRole("button", { name: "Heavy infantry" }).tap();
  await rome.sees("Roll 5 dice");
  await rome.page.getByText("Circumstances").tap();
  await rome.page.locator("select", { hasText: "Mago" }).first().selectOption("Mago");
  // Mago cancels both the sword and the flag, which leaves one hit.
  await rome.roll("Sword", "Flag", "Blue", "Red", "Red");
  await rome.sees("Take 1 block off");
  assert.ok(Object.values(own.replay("po-river-1.yaml").pieces).every(({ blocks }) => blocks !== 1));
  await rome.press(/^Battle$/);
  await rome.sees("Special rules");
});

test("names stay text, and the page loads nothing from elsewhere", async (t) => {
  const own = laptop(t);
  const name = "<img src=x onerror=alert(1)>";
  const file = `${own.home}/marked.yaml`;
  const leader = `    leaders: [{name: "</text><b>&", at: E7}]\nbackground: "${name}"\n`;
  writeFileSync(file, readFileSync(skirmish, "utf8").replace("Romans", `"${name}"`) + leader);
  const link = (await own.serve(file)).tables[0].seats.watcher;
  const watcher = await phone(browser, "about:blank");
  const asked = [];
  watcher.page.on("request", (request) => asked.push(request.url()));
  await watcher.page.goto(link);
  await watcher.sees(name);
  const svg = await watcher.page.evaluate(async () => {
    const address = document.querySelector('image[data-hex="E7"]').getAttribute("href");
    const drawn = new DOMParser().parseFromString(await (await fetch(address)).text(), "image/svg+xml");
    return [drawn.querySelectorAll("parsererror, b").length, drawn.documentElement.textContent];
  });
  assert.ok(svg[0] === 0 && svg[1].includes("</text>"));
  await watcher.press(/^Battle$/);
  await watcher.page.locator(".prose").getByText(name).first().waitFor();
  assert.equal(await watcher.page.locator('img[src="x"]').count(), 0);
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(`${new URL(link).origin}/`)),
    [],
  );
});
