// Runs `acies serve` and Chromium for the tests. All traffic stays on loopback.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const program = resolve(process.env.ACIES_PROGRAM ?? "build/bin/acies");
export const skirmish = resolve("tests/phones/skirmish.yaml");
export const shock = resolve("tests/phones/shock.yaml");

/** A laptop with an empty home of its own, which lasts as long as the test. */
export function laptop(test) {
  const home = mkdtempSync(join(tmpdir(), "acies-"));
  const env = { ...process.env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, LANGUAGE: "en" };
  const own = {
    home,
    env,
    errors: "",
    async serve(...words) {
      own.process = spawn(program, ["serve", ...words, "--json"], { env });
      own.process.stderr.on("data", (text) => (own.errors += text));
      for await (const line of createInterface(own.process.stdout)) return JSON.parse(line);
      assert.fail(own.errors);
    },
    async kill() {
      if (own.process?.kill("SIGKILL")) await once(own.process, "exit");
    },
    replay: (name) =>
      JSON.parse(execFileSync(program, ["replay", join(home, "acies/battles", name), "--json"], { env })),
  };
  test.after(async () => {
    await own.kill();
    rmSync(home, { recursive: true });
  });
  return own;
}

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}

/** A page of 360 by 640 pixels that is worked by touch. An error in its script fails the test. */
export async function phone(browser, link, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    locale: "en",
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(link);
  const centre = async (hex) => {
    const { x, y, width, height } = await page.locator(`image[data-hex="${hex}"]`).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const own = {
    page,
    context,
    centre,
    sees: (text) => page.getByText(text).first().waitFor(),
    shows: async (text) => (await page.getByText(text).count()) > 0,
    press: (name) => page.getByRole("button", { name }).first().tap(),
    tap: async (hex) => page.touchscreen.tap(...(await centre(hex))),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
      await page.mouse.up();
    },
    async roll(...faces) {
      for (const name of faces) await page.locator(".faces").getByRole("button", { name }).tap();
    },
    holds: (dice) =>
      page.waitForFunction((count) => document.querySelectorAll(".slot:not(:empty)").length === count, dice),
  };
  return own;
}

/** A seat with no browser, for what a page would never send. */
export function seat(link, name = "a") {
  const { origin, hash } = new URL(link);
  let serial = 0;
  const ask = (path, options = {}) =>
    fetch(`${origin}${path}${path.includes("?") ? "&" : "?"}phone=${name}&lang=en`, {
      ...options,
      headers: { Authorization: `Bearer ${hash.slice(1)}`, ...options.headers },
    });
  const own = {
    ask,
    whole: async (tab = "play") => (await ask(`/view?tab=${tab}`)).json(),
    view: async (tab) => (await own.whole(tab)).view,
    panel: async () => (await own.view()).panel,
    post: (action) => ask("/action", { method: "POST", body: JSON.stringify({ serial: ++serial, ...action }) }),
    async act(action) {
      assert.equal((await own.post({ question: (await own.panel()).question, ...action })).status, 204);
      return own.panel();
    },
    async choose(pattern, list = "offers") {
      const all = (await own.panel())[list];
      const row = all.findIndex(({ label }) => pattern.test(label));
      assert.ok(row >= 0, `${pattern} is not among ${JSON.stringify(all)}`);
      return own.act({ do: list === "offers" ? "offer" : "card", row, ...all[row] });
    },
    async placeOf(hex) {
      const [x, y, width, height] = (await own.view()).board.sprites.find((one) => one.hex === hex).box;
      return [x + width / 2, y + height / 2];
    },
    tap: async (hex) => own.act({ do: "tap", at: await own.placeOf(hex) }),
  };
  return own;
}
