// The two phones of tests/window/phones_window_test.cpp. Each line of input is a phone's number, a step of
// support.js and its argument, as JSON. Each is answered with "done".
import { createInterface } from "node:readline";
import { launch, phone } from "./support.js";

const browser = await launch();
const phones = [];
try {
  for await (const line of createInterface(process.stdin)) {
    const [number, step, argument] = JSON.parse(line);
    if (step === "open") phones[number] = await phone(browser, argument);
    else await phones[number][step](argument);
    console.log("done");
  }
} finally {
  await browser.close();
}
