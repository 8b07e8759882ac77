// No one gets in who was not invited, and no one holds the others up.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { after, test } from "node:test";
import { laptop, launch, phone, program, seat, skirmish } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** A connection from another loopback address, which the server takes for a phone's. */
async function line(link, localAddress = "127.0.0.2") {
  const socket = connect({ host: "127.0.0.1", port: new URL(link).port, localAddress });
  socket.on("error", () => {});
  await once(socket, "connect");
  return socket;
}

/** The status of the first response. */
async function statusOf(link, head, headers = "", body = "") {
  const socket = await line(link);
  socket.write(
    `${head} HTTP/1.1\r\n${/^Host/.test(headers) ? "" : `Host: ${new URL(link).host}\r\n`}${headers}\r\n${body}`,
  );
  const [data] = await once(socket, "data", { signal: AbortSignal.timeout(20_000) });
  socket.destroy();
  return Number(data.toString().split(" ")[1]);
}

async function dealtBattle(t, battle = "ford") {
  const { seats } = (await laptop(t).serve(battle, "--play", "dealt")).tables[0];
  return Object.fromEntries(Object.entries(seats).map(([name, link]) => [name, seat(link)]));
}

const cardsIn = ({ hand }) =>
  hand
    .replace(/^Your hand: |\.$/g, "")
    .toLowerCase()
    .split("; ");

test("it listens on loopback alone unless told otherwise, and says what is wrong", async (t) => {
  const own = laptop(t);
  const { tables } = await own.serve("ford");
  const { hostname, host, port } = new URL(tables[0].seats.rome);
  assert.deepEqual([tables[0].title, hostname], ["The Ford", "127.0.0.1"]);
  await assert.rejects(once(connect({ host: "127.0.0.2", port }), "connect"));
  const statusFor = (...words) =>
    spawnSync(program, ["serve", ...words], { env: own.env, timeout: 20_000 }).status;
  assert.equal(statusFor("ford", "--listen", host), 1);
  assert.equal(statusFor("no-such-file.yaml"), 1);
  assert.equal(statusFor("ford", "--listen", "127.0.0.1:99999"), 2);
  assert.equal(statusFor("ford", "--play", "loosely"), 2);
});

test("keys are each seat's own, can be withdrawn, and are in no log or saved battle", async (t) => {
  const own = laptop(t);
  const { seats } = (await own.serve(skirmish)).tables[0];
  const keys = Object.values(seats).map((link) => new URL(link).hash.slice(1));
  assert.equal(new Set(keys.filter((key) => /^[0-9a-f]{32}$/.test(key))).size, 5);
  for (const wrong of ["", "0".repeat(32), keys[0].slice(1)])
    assert.equal((await seat(`${new URL(seats.rome).origin}/#${wrong}`).ask("/view")).status, 401);

  const [rome, referee] = await Promise.all([phone(browser, seats.rome), phone(browser, seats.referee)]);
  await rome.press("End the turn");
  await seat(seats.both).act({ do: "withdraw", seat: "rome" });
  assert.equal((await seat(seats.both).view("seats")).seats, undefined);
  assert.equal((await seat(seats.rome).ask("/view")).status, 200);
  await referee.press("Seats");
  await referee.page.locator("summary", { hasText: "Romans" }).tap();
  referee.page.on("dialog", (dialog) => dialog.accept());
  await referee.press("Withdraw this code");
  await rome.sees("This code opens no seat");
  assert.ok(!(await rome.shows("Romans")));
  const fresh = (await seat(seats.referee).view("seats")).seats[0].link;
  assert.equal((await seat(fresh).view()).seat, "Romans");
  await own.kill();
  assert.equal((await own.serve(skirmish)).tables[0].seats.rome, fresh);

  const folder = `${own.home}/acies/battles`;
  const written = own.errors + readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  assert.ok(written.includes("end-turn") && keys.every((key) => !written.includes(key)));
  assert.equal(statSync(`${own.home}/acies/phones`).mode & 0o077, 0);
});

test("a seat gives only its own answers, and only to the present question", async (t) => {
  const { seats } = (await laptop(t).serve(skirmish)).tables[0];
  const [rome, carthage, watcher] = [seat(seats.rome), seat(seats.carthage), seat(seats.watcher)];
  const { question } = await rome.panel();
  const [x, y] = await watcher.placeOf("D7");
  for (const [one, sign] of [
    [watcher, 1],
    [carthage, -1],
  ]) {
    await one.tap("D7");
    assert.match((await one.tap("E7")).refusal, /another seat/);
    await one.act({ do: "drag", at: [sign * x, sign * y], to: [sign * (x + 100), sign * y] });
    await one.act({ do: "offer", row: 0, label: "End the turn" });
    assert.equal((await one.act({ do: "adjust", control: "blocks", less: true })).question, question);
  }
  await rome.tap("D7");
  const declared = (await rome.tap("E7")).question;
  for (const action of [
    { do: "offer", row: 0, label: "Stand" },
    { do: "die", row: 0 },
    { do: "roll" },
    { do: "pass" },
  ])
    assert.equal((await rome.act(action)).question, declared);
  await carthage.choose(/Stand/);
  await carthage.act({ do: "die", row: 0 });
  await rome.act({ do: "pass" });
  assert.deepEqual((await rome.act({ do: "roll" })).dice.typed, []);

  const late = await rome.act({ do: "die", row: 0, question: declared });
  assert.deepEqual([late.dice.typed, /moved on/.test(late.refusal)], [[], true]);
  for (const row of [-1, 6, 1e12, "0"]) assert.deepEqual((await rome.act({ do: "die", row })).dice.typed, []);
  assert.equal((await rome.ask("/action", { method: "POST", body: "[" })).status, 400);
});

test("a hand is sent to its own phone alone", async (t) => {
  const all = await dealtBattle(t, "cannae");
  assert.equal(all.both, undefined);
  const hands = {};
  for (const army of ["rome", "carthage"]) {
    if ((await all[army].panel()).offers.length > 0) await all[army].choose(/as suggested/);
    hands[army] = cardsIn(await all[army].panel());
    assert.ok(hands[army].length >= 4);
  }
  assert.ok(Object.keys(all).includes("rome-left"));
  for (const [name, one] of Object.entries(all)) {
    const { hand, cards, offers } = await one.panel();
    const sent = JSON.stringify([await one.view("play"), (await one.view("battle")).battle.log]).toLowerCase();
    const others = Object.values(hands)
      .flat()
      .filter((card) => !hands[name]?.includes(card));
    assert.deepEqual(
      others.filter((card) => sent.includes(card)),
      [],
      name,
    );
    if (!hands[name]) assert.deepEqual([hand, cards, offers], ["", [], []], name);
  }
});

test("undo past a dealt card needs the other side or the referee", async (t) => {
  const { rome, carthage, referee, watcher } = await dealtBattle(t);
  const start = await rome.panel();
  assert.ok(!start.canUndo);
  const endTurn = async () => {
    let panel = await rome.choose(/^(?!.*(Spartacus|Rally))/, "cards");
    for (let steps = 0; steps < 9 && !panel.waiting; ++steps)
      panel = await (panel.cardIsDue ? rome.choose(/./, "cards") : rome.choose(/^(End the|Give no)/));
    assert.match(panel.waiting, /Carthaginian/);
  };
  const hasTurn = async () => (await rome.panel()).armies[0].isActive;

  await endTurn();
  assert.ok((await rome.act({ do: "undo" })).undoAsked.isOwn);
  await rome.act({ do: "allow-undo" });
  await rome.act({ do: "undo" });
  await watcher.act({ do: "allow-undo" });
  await carthage.act({ do: "refuse-undo" });
  await carthage.act({ do: "allow-undo" });
  assert.ok(!(await hasTurn()));
  await rome.act({ do: "undo" });
  await carthage.act({ do: "allow-undo" });
  assert.ok(await hasTurn());
  // Its own steps up to the draw it takes back alone.
  for (let steps = 0; steps < 9; ++steps) await rome.act({ do: "undo" });
  assert.equal((await rome.panel()).hand, start.hand);

  await endTurn();
  await referee.act({ do: "undo" });
  assert.ok(await hasTurn());
});

test("requests from other sites are refused", async (t) => {
  const link = (await laptop(t).serve(skirmish)).tables[0].seats.rome;
  const { origin, hash, port } = new URL(link);
  const key = `Authorization: Bearer ${hash.slice(1)}\r\n`;
  assert.equal(await statusOf(link, "GET /view", key), 200);
  for (const foreign of [
    `Host: acies.example:${port}`,
    "Origin: http://acies.example",
    "Origin: null",
    "Sec-Fetch-Site: cross-site",
  ])
    assert.equal(await statusOf(link, "GET /view", `${foreign}\r\n${key}`), 403, foreign);

  // Not even a page that knows the key can use it.
  const other = createServer((_, response) => response.end("<p>Another site")).listen(0, "127.0.0.1");
  t.after(() => other.close().closeAllConnections());
  await once(other, "listening");
  const { page } = await phone(browser, `http://127.0.0.1:${other.address().port}/`);
  const reached = await page.evaluate(
    ([address, Authorization]) =>
      fetch(address, { headers: { Authorization } }).then(
        () => true,
        () => false,
      ),
    [`${origin}/view`, `Bearer ${hash.slice(1)}`],
  );
  assert.ok(!reached);
});

test("no path reaches the disk", async (t) => {
  const own = laptop(t);
  const link = (await own.serve(skirmish)).tables[0].seats.referee;
  for (const path of [
    skirmish,
    "/../package.json",
    "/%2e%2e/package.json",
    "/web/main.js",
    "/:/scenarios/ford.yaml",
    `/picture/map/${skirmish}`,
    "/picture/",
    "/keys.ini",
  ])
    assert.equal(await statusOf(link, `GET ${path}`), 404, path);
  assert.equal((await seat(link).ask("/standings.csv")).status, 403);
});

test("requests past the limits are refused", async (t) => {
  const link = (await laptop(t).serve(skirmish)).tables[0].seats.rome;
  assert.equal(await statusOf(link, "POST /action", "Content-Length: 100000000\r\n"), 413);
  assert.equal(await statusOf(link, "POST /action", "Transfer-Encoding: chunked\r\n"), 415);
  assert.equal(
    await statusOf(link, "POST /action", "Content-Encoding: gzip\r\nContent-Length: 1\r\n", "x"),
    415,
  );
  assert.equal(await statusOf(link, "PUT /action", "Content-Length: 0\r\n"), 405);
  assert.equal(await statusOf(link, "GET /", "A: b\r\n".repeat(1400)), 400);

  const eager = await line(link, "127.0.0.3");
  let heard = "";
  eager.write(`GET /none HTTP/1.1\r\nHost: ${new URL(link).host}\r\n\r\n`.repeat(3000));
  for await (const data of eager)
    if ((heard += data).includes(" 429 ") || heard.split(" 404 ").length > 3000) break;
  assert.ok(heard.includes(" 429 "));

  const rome = seat(link);
  const statuses = await Promise.all(
    Array.from({ length: 250 }, async () => (await rome.post({ do: "nothing", serial: 1 })).status),
  );
  assert.ok(statuses.includes(204) && statuses.includes(429));
  for (let phones = 2; phones <= 17; ++phones)
    assert.equal((await seat(link, `phone-${phones}`).ask("/view")).status, phones <= 16 ? 200 : 429);
});

test("a stalled phone holds up no other", async (t) => {
  const { seats } = (await laptop(t).serve(skirmish)).tables[0];
  const stalled = [];
  t.after(() => stalled.forEach((socket) => socket.destroy()));
  for (let count = 0; count < 32; ++count) {
    stalled.push(await line(seats.rome));
    // Some never finish asking, and the others never read what they asked for.
    stalled
      .at(-1)
      .write(
        count % 2
          ? "GET / HT"
          : `GET /board.js HTTP/1.1\r\nHost: ${new URL(seats.rome).host}\r\n\r\n`.repeat(15),
      );
  }
  const oneTooMany = await line(seats.rome);
  await new Promise((resolve) => oneTooMany.resume().on("close", resolve));
  assert.ok(!stalled[1].resume().destroyed);
  const rome = await phone(browser, seats.rome);
  await rome.tap("D7");
  await rome.sees("Now pick its target");
  // In the end they are dropped.
  if (!stalled[1].closed) await new Promise((resolve) => stalled[1].on("close", resolve));
});
