// What the host sends. `web/showing.py` names the parts, and `host/messages/` describes them.

type Point = [x: number, y: number];
type Rect = [left: number, top: number, width: number, height: number];
type Pose = [x: number, y: number, angle: number, scale: number];
type Paint = { fill: string | null; stroke: string | null; width: number };
type Label = {
  text: string;
  at: Point;
  size: number;
  colour: string;
  bold: boolean;
  room: Point | null;
};
type Figure =
  | Label
  | { art: [string, string]; rect: Rect; tint: string }
  | { points: Point[]; stroke: string; width: number; dash: number }
  | (Paint & { points: Point[] })
  | (Paint & { at: Point; radius: number })
  | (Paint & { rect: Rect; radius: number });
type Piece = {
  id: string;
  name: string;
  layer: number;
  figures: Figure[];
  pose: Pose;
  outline: Point[];
  opacity: number;
};
type Scene = { bounds: Rect; cloth: string; focus: Rect | null };
/** Plain, good or bad. */
type Tone = 1 | 2 | 3;
type Note = { at: Point; text: string; tone: Tone };
type Preview = { pieces: Piece[]; notes: Note[] };
type Cue = Note | { piece: string; path: Pose[]; seconds: number } | { seconds?: number };
type Face = { name: string; marks: Figure[]; colour: string };
type Die = { face: Face; spent?: boolean; slot?: string };

type Seat = { name: string; colour: string; driver: string };
type Card = { title: string; facts: string[]; table: string[][]; notes: string[] };
type Slot = {
  figures: Figure[];
  filled: boolean;
  round: boolean;
  letter: string;
  width: number;
  spent: boolean;
  id: string;
  name: string;
};
type Gauge = {
  caption: string;
  slots: Slot[];
  spoken: string;
  counts: string[];
  card: Card | null;
};
type Dashboard = { seat: number; rows: Gauge[][]; status: string };
type Counter = {
  id: string;
  seat: number;
  group: string;
  title: string;
  value: number;
  low: number;
  high: number;
  names: Record<string, string>;
  waits: boolean;
};
type LogLine = { seat: number | null; text: string; rule: string; cited: string; faces: Face[] };
type Log = { length: number; skip: number; lines: LogLine[] };
type Article = { chapter: string; rule: string; title: string; text: string; ruling: string };

type Offer = {
  id: number;
  label: string;
  detail: string;
  places: Point[][];
  anchor: Point | null;
  refusal: { reason: string } | null;
  quiet: boolean;
  listed: boolean;
  slots: string[];
  tone: Tone;
  faint: boolean;
  more: Offer[];
  face: Face | null;
  picture: Figure[];
  large: boolean;
  deliberate: boolean;
  marked: boolean;
  rating: string;
};
type Slider = { low: number; high: number; value: number };
type DiceToEnter = { count: number; sides: [string | number, Face][]; first: boolean };
type Ask = {
  seat: number;
  sentence: string;
  offers: Offer[];
  overrules: Offer[];
  can_go_back: boolean;
  can_hint: boolean;
  slider: Slider | null;
  to_enter: DiceToEnter | null;
  at: Point | null;
  marks: Piece[];
  notes: Note[];
  dice: Die[];
  legend: { figures: Figure[]; meaning: string }[];
  recap: string;
};
type Ended = {
  verdict: string;
  winner: number | null;
  places: number[];
  tallies: Record<string, number[]>;
  mascots: Figure[][];
  awards: [title: string, seat: number, feat: string][];
  score: [title: string, points: (number | null)[]] | null;
};
type Poll = {
  guesses: string[];
  picked: number | null;
  why: string;
  right: boolean[];
  is_answered: boolean;
};
type Frame = {
  question: number;
  heading: string;
  seats: Seat[];
  active: number | null;
  thrower: number | null;
  places: number[];
  order: { seat: number; note: string }[];
  rule: string;
  event: { story: string; cues: Cue[] } | null;
};

type Parts = {
  you?: { token: string; name: string; seats: number[] };
  room?: { title: string; seats: Seat[]; by: Record<number, { name: string; is_away: boolean }> };
  notice?: { text: string };
  welcome?: { at_the_table: boolean };
  frame?: Frame;
  latest?: string;
  allowed?: { undo: boolean; counters: boolean; finish: boolean };
  next?: { question: number; Ask?: Ask; Ended?: Ended; Waiting?: { seat: number }; Stuck?: object };
  dice?: Die[];
  scene?: Scene;
  ground?: Piece[];
  pieces?: string[];
  log?: { length: number; count: number };
  [told: `told/${number}`]: LogLine | undefined;
  earlier?: Log;
  peek?: { offer: number; preview: Preview };
  counters?: Counter[];
  lesson?: { title: string; slide: number; caption: string; poll: Poll | null };
  book?: { goal: string; articles: Article[] };
  diagram?: { rule: string; scene: (Scene & { pieces: Piece[] }) | null };
  [piece: `piece/${string}`]: Piece | undefined;
  [dashboard: `dashboard/${number}`]: Dashboard | undefined;
  [risks: `risks/${number}`]: { words: string; preview: Preview } | undefined;
  [art: `art/${string}`]: string | undefined;
};
