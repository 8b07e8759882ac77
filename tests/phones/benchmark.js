// Twelve tables and sixty phones. Run it from the project's folder: node tests/phones/benchmark.js [SECONDS]
// Each phone asks and fetches as the page does, from a loopback address of its own, but draws nothing.
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { laptop } from "./support.js";

const seconds = Number(process.argv[2] ?? 60);
const battles = ["ford", "numistro", "po-river", "valentia", "nepheris", "sipontum"].flatMap((id) => [id, id]);
const languages = ["en", "de", "es", "fr", "it"];
const delays = [];
let isRunning = true;
let lost = 0;

class Phone {
  static count = 0;
  number = ++Phone.count;
  agent = new Agent({ keepAlive: true, maxSockets: 6, localAddress: `127.0.1.${this.number}` });
  pictures = new Set();
  serial = 0;
  changed = () => {};

  constructor(link) {
    this.link = new URL(link);
  }

  fetch(path, body) {
    const headers = { Authorization: `Bearer ${this.link.hash.slice(1)}`, "Accept-Encoding": "gzip" };
    return new Promise((resolve, reject) => {
      const asking = request(
        this.link.origin + path,
        { agent: this.agent, method: body ? "POST" : "GET", headers },
        async (response) => {
          const bytes = Buffer.concat(await response.toArray());
          if (response.statusCode >= 400 && !path.startsWith("/picture"))
            reject(new Error(`${path}: ${response.statusCode}`));
          resolve(
            response.headers["content-encoding"] && !path.startsWith("/picture")
              ? gunzipSync(bytes).toString()
              : "",
          );
        },
      );
      asking.on("error", (error) => (isRunning ? reject(error) : resolve(""))).end(body);
    });
  }

  get query() {
    return `?phone=${this.number}&lang=${languages[this.number % languages.length]}`;
  }

  async follow() {
    for (let seen = ""; isRunning;) {
      const text = await this.fetch(`/view${this.query}&seen=${seen}`);
      if (!text) continue;
      const { tag, view } = JSON.parse(text);
      const fresh = [...new Set(text.match(/\/picture\/\w+/g))].filter(
        (address) => !this.pictures.has(address),
      );
      fresh.forEach((address) => this.pictures.add(address));
      await Promise.all(fresh.map((address) => this.fetch(address)));
      [seen, this.view] = [tag, view];
      this.changed();
    }
  }

  /** Resolves to whether it came to pass within five seconds. */
  until(test) {
    return new Promise((resolve) => {
      const patience = setTimeout(() => resolve(false), 5000);
      this.changed = () => test(this.view) && (clearTimeout(patience), resolve(true));
      this.changed();
    });
  }

  send(action) {
    return this.fetch(
      `/action${this.query}`,
      JSON.stringify({ ...action, question: this.view.panel.question, serial: ++this.serial }),
    );
  }
}

const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

/** Something that answers the table's question; or else the defender's leave for the dice to count. */
function moveOf(players) {
  const reactor = players.find(({ view }) => view.panel.mayLetPass);
  if (reactor) return [reactor, { do: "pass" }];
  for (const one of players) {
    const { dice, offers, cards } = one.view.panel;
    const row = Math.floor(Math.random() * offers.length);
    if (dice) return [one, { do: "roll" }];
    if (cards.length > 0) return [one, { do: "card", ...anyOf(cards) }];
    if (offers.length > 0) return [one, { do: "offer", row, label: offers[row].label }];
  }
  return [];
}

/** An answer every half second or so, which is several times as fast as people play. */
async function play(phones, players) {
  while (isRunning) {
    await pause(250 + Math.random() * 500);
    const [one, action] = moveOf(players);
    if (!one || !isRunning) continue;
    const { question } = one.view.panel;
    const start = performance.now();
    const arrivals =
      action.do === "pass"
        ? [one.until(({ panel }) => !panel.mayLetPass)]
        : phones.map((each) => each.until(({ panel }) => panel.question > question));
    const [, ...arrived] = await Promise.all([one.send(action), ...arrivals]);
    if (!isRunning || action.do === "pass") continue;
    if (arrived.every(Boolean)) delays.push(performance.now() - start);
    else lost += 1;
  }
}

const cleanUps = [];
const own = laptop({ after: (cleanUp) => cleanUps.push(cleanUp) });
const tables = (await own.serve(...battles, "--play", "dealt")).tables.map(
  ({ seats: { referee, watcher, ...rest } }) => {
    const armies = Object.keys(rest).filter((id) => id !== "both");
    return [...armies.map((id) => rest[id]), referee, watcher, watcher].map((link) => new Phone(link));
  },
);
for (const one of tables.flat()) {
  void one.follow();
  await one.until(Boolean);
}
const games = tables.map((phones) => play(phones, phones.slice(0, 2)));
await pause(1000 * seconds);
isRunning = false;
const peak = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${own.process.pid}/status`, "utf8"))[1]) / 1024;
await Promise.all(games);
for (const cleanUp of cleanUps) await cleanUp();

delays.sort((one, another) => one - another);
const at = (share) => `${delays[Math.floor(share * (delays.length - 1))].toFixed(0)} ms`;
console.log(`${tables.length} tables, ${Phone.count} phones, ${delays.length} answers, ${lost} lost`);
console.log(
  `On every screen of its table: half within ${at(0.5)}, 95% within ${at(0.95)}, all within ${at(1)}`,
);
console.log(`The server's peak memory: ${peak.toFixed(0)} MiB`);
process.exit(lost === 0 ? 0 : 1);
