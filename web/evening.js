import { languagesOf } from "./battle.js";
import { Part, box, button, element, fold, paragraph } from "./dom.js";

/** @param {Game} game */
function scoreOf({ table, players, armies, scores, state, outcome }) {
  const lines = players.map((player, side) =>
    box(
      `player${outcome === side ? " winner" : ""}`,
      element("b", {}, scores[side]),
      element("span", {}, player),
      element("span", { className: "faint" }, armies[side]),
    ),
  );
  return [element("h3", {}, table, " ", element("span", { className: "faint" }, state)), ...lines];
}

/** @param {Game} game @param {number} row @param {Context} context */
function resultForm({ players, scores }, row, { words, send }) {
  const fields = players.map((_, side) =>
    element("input", {
      type: "number",
      min: "0",
      max: "9999",
      value: scores[side] ?? "0",
    }),
  );
  /** @param {string} label @param {number} outcome */
  const settle = (label, outcome) =>
    button(
      "",
      () =>
        send({
          do: "result",
          row,
          outcome,
          score: fields.map((field) => Number(field.value)),
        }),
      label,
    );
  return fold(
    `result-${row}`,
    words.enterResult,
    ...fields.map((field, side) =>
      box(
        "pair",
        element("label", { className: "field" }, element("span", {}, players[side]), field),
        settle(words.won, side),
      ),
    ),
    box("answers", settle(words.drawn, 2), settle(words.clearResult, -1)),
  );
}

/** @param {string} href @param {string} text */
function anchor(href, text) {
  return href && element("a", { href, target: "_blank", rel: "noopener" }, text);
}

/** Every table's score and the standings: for a projector, or with the organiser's controls. */
export class EveningPage {
  #link;
  #round = -1;
  #heading = new Part("heading");
  #desk = new Part("desk");
  /** @type {{ score: Part, form: Part }[]} */
  #games = [];
  #tables = box("games");
  #standings = new Part("standings");
  node = box("evening", this.#heading.node, this.#desk.node, this.#tables, this.#standings.node);

  /** @param {import("./link.js").Link} link */
  constructor(link) {
    this.#link = link;
  }

  /** @param {EveningView} view */
  show({ title, heading, bye, round, games, standings, desk, page }) {
    /** @type {Context} */
    const context = {
      words: page.words,
      send: (action) => this.#link.send({ ...action, round: this.#round }),
    };
    this.#round = round;
    document.title = title;
    this.node.classList.toggle("projected", !desk);
    this.node.style.setProperty("--lines", String(Math.max(12, standings.length + 4, 2 * games.length + 4)));
    this.#heading.show([title, heading, bye], () => [
      element("h1", {}, title),
      element("h2", {}, heading),
      paragraph("", bye),
    ]);
    this.#desk.show(desk, () => (desk ? this.#deskOf(desk, page, context) : []));
    if (this.#games.length !== games.length) {
      this.#games = games.map(() => ({
        score: new Part(""),
        form: new Part(""),
      }));
      this.#tables.replaceChildren(...this.#games.map(({ score, form }) => box("game", score.node, form.node)));
    }
    games.forEach((game, row) => {
      const referee = desk?.referees[row] ?? "";
      this.#games[row]?.score.show(game, () => scoreOf(game));
      this.#games[row]?.form.show([round, game.players, game.scores, referee], () =>
        desk ? [anchor(referee, page.words.play), resultForm(game, row, context)] : [],
      );
    });
    this.#standings.show(standings, () => [
      element("h2", {}, page.words.standings),
      element(
        "table",
        {},
        ...standings.map(({ cells }, line) =>
          element("tr", {}, ...cells.map((cell) => element(line === 0 ? "th" : "td", {}, cell))),
        ),
      ),
    ]);
  }

  /** @param {Desk} desk @param {PageWords} page @param {Context} context */
  #deskOf({ next, mayTakeBack, screen, refusal }, page, { words, send }) {
    /** @param {string} label @param {string} name */
    const download = (label, name) => button("", () => void this.#link.download(name), label);
    return [
      paragraph("refusal", refusal),
      box(
        "answers",
        next && button("strong", () => send({ do: "pair" }), next),
        mayTakeBack && button("", () => send({ do: "take-back" }), words.takeBackRound),
        download(words.tableCards, "cards.pdf"),
        download(words.standingsPdf, "standings.pdf"),
        download(words.standingsCsv, "standings.csv"),
      ),
      box(
        "pair",
        anchor(screen, words.screen),
        languagesOf(page, (code) => this.#link.speak(code)),
      ),
    ];
  }
}
