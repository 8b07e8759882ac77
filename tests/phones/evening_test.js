// A whole evening with no window.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { laptop, launch, phone, seat, skirmish } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** The links on the printed cards, as a camera reads them. */
async function linksOnCards(organiser, home) {
  const [download] = await Promise.all([
    organiser.page.waitForEvent("download"),
    organiser.press("Table cards"),
  ]);
  execFileSync("pdftoppm", ["-r", "110", "-png", "-f", "1", "-l", "1", await download.path(), `${home}/card`]);
  const links = execFileSync("zbarimg", ["-q", "--raw", `${home}/card-1.png`], { stdio: "pipe" })
    .toString()
    .trim()
    .split("\n");
  return Object.fromEntries(
    await Promise.all(links.map(async (link) => [(await seat(link).view()).seat, link])),
  );
}

test("results come from the tables or are typed, and the return game swaps sides", async (t) => {
  const own = laptop(t);
  const file = `${own.home}/evening.yaml`;
  copyFileSync(skirmish, `${own.home}/skirmish.yaml`);
  writeFileSync(
    file,
    "format: 1\nevent: Open night # Doors at seven.\nplayers: [Alpha, Bravo, =Charlie, Delta]\nbattles: [skirmish.yaml]\n",
  );
  const served = await own.serve(file);
  assert.equal(served.tables.length, 2);
  const [organiser, screen] = await Promise.all([
    phone(browser, served.organiser),
    phone(browser, served.screen, { viewport: { width: 1280, height: 720 } }),
  ]);
  const cards = await linksOnCards(organiser, own.home);
  assert.deepEqual(Object.keys(cards).sort(), [
    "Alpha: Romans",
    "Both armies on one phone",
    "Bravo: Carthaginians",
    "Watcher",
  ]);

  const table = seat(cards["Both armies on one phone"]);
  await table.tap("D7");
  await table.tap("E7");
  for (let die = 0; die < 5; ++die) await table.act({ do: "die", row: 0 });
  await screen.sees("Alpha has won");
  await table.act({ do: "undo" });
  await screen.page.getByText("Alpha has won").waitFor({ state: "detached" });
  for (let die = 0; die < 5; ++die) await table.act({ do: "die", row: 0 });

  await organiser.press("Begin the return games");
  await organiser.sees("needs a result first");
  await seat(served.screen).post({ do: "result", round: 0, row: 1, outcome: 0, score: [9, 9] });
  assert.equal((await seat(served.screen).view()).games[1].outcome, -1);
  const second = organiser.page.locator(".game").nth(1);
  await second.getByText("Enter the result").tap();
  await second.getByLabel("Delta").fill("3");
  await second.getByRole("button", { name: "Won" }).nth(1).tap();
  await screen.sees("Delta has won");
  assert.equal(
    await (await seat(served.organiser).ask("/standings.csv")).text().then((text) => text.replaceAll("\r", "")),
    "Place,Player,Points,Won,Drawn,Lost,For,Against\n1,Delta,2,1,0,0,3,0\n2,Alpha,2,1,0,0,1,0\n3,Bravo,0,0,0,1,0,1\n4,'=Charlie,0,0,0,1,0,3\n",
  );

  await organiser.press("Begin the return games");
  await screen.sees("Round 1, return game");
  assert.equal((await table.ask("/view")).status, 401);
  const returning = await linksOnCards(organiser, own.home);
  await own.kill();
  assert.equal((await own.serve(file)).screen, served.screen);
  assert.equal((await seat(returning["Bravo: Romans"]).panel()).turn, "Turn 1");
  assert.ok(readFileSync(file, "utf8").includes("event: Open night # Doors at seven.\n"));
  assert.equal(own.errors, "");
});
