// What app/phones sends. The rows are those of app/referee/referee_rows.h, with pictures as addresses.

type Word =
  | "play"
  | "quick"
  | "battle"
  | "seats"
  | "undo"
  | "rollForMe"
  | "letPass"
  | "why"
  | "nameCard"
  | "allow"
  | "refuse"
  | "cancel"
  | "adjust"
  | "reminders"
  | "log"
  | "setUp"
  | "again"
  | "swap"
  | "more"
  | "less"
  | "zoomIn"
  | "zoomOut"
  | "fit"
  | "board"
  | "language"
  | "offline"
  | "withdraw"
  | "withdrawing"
  | "circumstances"
  | "standings"
  | "won"
  | "drawn"
  | "clearResult"
  | "enterResult"
  | "tableCards"
  | "standingsPdf"
  | "standingsCsv"
  | "screen"
  | "takeBackRound"
  | "notEncrypted";
type Words = Record<Word, string>;
type Tab = "play" | "quick" | "battle" | "seats";
type Action = Record<string, string | number | boolean | number[]>;
/** Left, top, width and height, in the board's units. */
type Box = [number, number, number, number];

/** What a part of the page needs in order to draw itself and to answer. */
interface Context {
  words: Words;
  send(action: Action): void;
}

interface Line {
  line: string;
  tone: string;
  die: string;
  dice: number;
  rule: string;
  ruleText: string;
}
interface Army {
  name: string;
  score: string;
  points: number;
  limit: number;
  takesTurns: boolean;
  isActive: boolean;
}
interface Fighter {
  picture: string;
  name: string;
  army: string;
  figures: string;
  leaders: string;
  groundName: string;
  acts: boolean;
  isLost: boolean;
}
interface Control {
  control: string;
  label: string;
  isStepper: boolean;
  isTick: boolean;
  isOn: boolean;
}
interface Face {
  name: string;
  picture: string;
}
interface Dice {
  count: number;
  faces: Face[];
  typed: number[];
  mayRoll: boolean;
}

interface Panel {
  question: number;
  title: string;
  turn: string;
  armies: Army[];
  who: string;
  asking: string;
  outlook: string;
  waiting: string;
  refusal: string;
  notice: string;
  selected: string;
  card: string;
  hand: string;
  opportunities: Line[];
  reminders: Line[];
  combat: {
    fighters: Fighter[];
    headline: string;
    reasons: Line[];
    guesses: Line[];
    rolled: Line[];
    instructions: { picture: string; subject: string; lines: string }[];
  };
  dice: Dice | null;
  offers: { label: string; isDefault: boolean }[];
  cards: { row: number; label: string }[];
  cardIsDue: boolean;
  mayLetPass: boolean;
  canUndo: boolean;
  undoAsked?: { isOwn: boolean; text: string };
  adjust?: { roll: Control[]; piece: Control[]; counts: Control[] };
}

interface Placed {
  picture: string;
  box: Box;
}
interface Sprite extends Placed {
  hex: string;
  drags: boolean;
}
interface BoardView {
  bounds: Box;
  field: Box;
  hexWidth: number;
  tiles: Placed[];
  sprites: Sprite[];
  underlay?: string;
  overlay?: string;
  focus?: Box;
}

interface Unit {
  type: string;
  picture: string;
  label: string;
  caption: string;
  isOwn: boolean;
  isChosen: boolean;
}
interface Field {
  path: string;
  label: string;
  control: string;
  value: string;
  words: string[];
  names: string[];
  chosen: string[];
}
interface Quick {
  armies: string[];
  actorUnits: Unit[];
  targetUnits: Unit[];
  forms: Field[][];
  whyNot: string;
  panel: Panel | null;
}

interface Battle {
  paragraphs: {
    lead: string;
    text: string;
    aside: string;
    isHeading: boolean;
  }[];
  log: Line[];
  map: BoardView;
}
interface Invitation {
  id: string;
  name: string;
  link: string;
  picture: string;
}
interface PageWords {
  language: string;
  languages: { code: string; name: string }[];
  words: Words;
}

interface SeatView {
  kind: "seat";
  page: PageWords;
  seat: string;
  hasSeats: boolean;
  panel: Panel;
  board?: BoardView;
  quick?: Quick;
  battle?: Battle;
  seats?: Invitation[];
}

interface Game {
  table: string;
  players: string[];
  armies: string[];
  scores: string[];
  state: string;
  outcome: number;
}
interface Desk {
  next: string;
  mayTakeBack: boolean;
  referees: string[];
  screen: string;
  refusal: string;
}
interface EveningView {
  kind: "evening";
  page: PageWords;
  title: string;
  heading: string;
  bye: string;
  round: number;
  games: Game[];
  standings: { cells: string[] }[];
  desk?: Desk;
}

type View = SeatView | EveningView;
