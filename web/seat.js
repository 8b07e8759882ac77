import { BattleTab } from "./battle.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { Part, box, button, element, fold, paragraph, picture } from "./dom.js";
import { QuickTab } from "./quick.js";
import { storyOf } from "./story.js";

/** @param {Army} army */
function scoreOf({ name, score, points, limit, takesTurns, isActive }) {
  const figure = element("b", { title: score }, limit > 0 ? `${points}/${limit}` : String(points));
  return box(`army${takesTurns && isActive ? " active" : ""}`, element("span", {}, name), figure);
}

/** @param {Invitation} invitation @param {number} index @param {Context} context */
function invitationOf({ id, name, link, picture: address }, index, { words, send }) {
  const withdraw = () => confirm(words.withdrawing) && send({ do: "withdraw", seat: id });
  return fold(
    `seat-${index}`,
    name,
    box("code", picture(address, name), paragraph("faint", link), button("", withdraw, words.withdraw)),
  );
}

/** One seat at one table. */
export class SeatPage {
  #link;
  /** The one whose question an answer is for. @type {Panel | null | undefined} */
  #panel;
  /** @param {Action} action */
  #send = (action) => this.#link.send({ ...action, question: this.#panel?.question ?? -1 });
  #score = new Part("score");
  #board = new Board(this.#send);
  #story = new Part("story scrolls");
  #controls = new Controls();
  #play = box("tab play", this.#board.node, this.#story.node, this.#controls.node);
  #quick = new QuickTab();
  #battle = new BattleTab();
  #seats = new Part("tab scrolls");
  #main = element("main", {});
  #tabs = new Part("tabs");
  node = box("seat", this.#score.node, this.#main, this.#tabs.node);

  /** @param {import("./link.js").Link} link */
  constructor(link) {
    this.#link = link;
  }

  /** @param {SeatView} view */
  show(view) {
    const { panel, page } = view;
    const context = { words: page.words, send: this.#send };
    this.#panel = view.quick ? view.quick.panel : panel;
    document.title = `${view.seat} – ${panel.title}`;
    this.#score.show([panel.armies, panel.turn], () => [
      ...panel.armies.map(scoreOf),
      paragraph("turn", panel.turn),
    ]);
    this.#showTabs(view, context);
    const { board, quick, battle, seats } = view;
    const tab = quick ? this.#quick.node : battle ? this.#battle.node : seats ? this.#seats.node : this.#play;
    if (this.#main.firstChild !== tab) this.#main.replaceChildren(tab);
    if (quick) this.#quick.show(quick, context);
    if (battle) this.#battle.show(battle, view, (code) => this.#link.speak(code));
    if (seats) this.#seats.show(seats, () => seats.map((seat, index) => invitationOf(seat, index, context)));
    if (!board) return;
    const told = JSON.stringify(panel.combat.instructions);
    this.#controls.show(panel, context);
    this.#story.show({ ...panel, dice: null }, () => storyOf(panel, context));
    if (this.#story.node.dataset["told"] !== told) this.#story.node.scrollTop = 0;
    this.#story.node.dataset["told"] = told;
    this.#board.show(board, page.words);
  }

  /** @param {SeatView} view @param {Context} context */
  #showTabs({ hasSeats, panel, quick, board }, { words, send }) {
    /** @type {Tab[]} */
    const tabs = hasSeats ? ["play", "quick", "battle", "seats"] : ["play", "quick", "battle"];
    const disabled = !(quick || board) || !this.#panel?.canUndo;
    // A player who is reading the rules must learn that the table waits for them.
    const isDue =
      !board &&
      (panel.dice !== null ||
        panel.mayLetPass ||
        panel.undoAsked !== undefined ||
        (panel.who !== "" && panel.waiting === ""));
    this.#tabs.show([this.#link.tab, disabled, isDue], () => [
      ...tabs.map((tab) => {
        const made = button(tab === "play" && isDue ? "due" : "", () => (this.#link.tab = tab), words[tab]);
        made.setAttribute("aria-current", String(tab === this.#link.tab));
        return made;
      }),
      element("button", { type: "button", disabled, onclick: () => send({ do: "undo" }) }, words.undo),
    ]);
  }
}
