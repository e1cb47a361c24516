// Prints puzzles with their answers, through the browser's own dialog.
import { html, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { GameError } from '../../core/errors.ts';
import type { GameInfo } from '../../core/game.ts';
import { NOTATION, type Translate } from '../../core/translate.ts';
import { inlineStyle } from '../../element/inline-style.ts';
import type { Grid } from '../../logic/grid.ts';
import { puzzleErrors } from '../../logic/messages/errors.ts';
import type { Picture } from '../../logic/picture/picture.ts';
import type { Order } from '../../logic/puzzle.ts';
import { addDays, dailySetup, type Day } from '../../progress/days.ts';
import { printMessages as m } from '../messages/print.ts';
import { orderOf } from '../rules/orders.ts';
import type { PuzzleWorkerClient } from '../worker/client.ts';
import type { Printable } from './printable.ts';
import { sendToPrinter } from './send-to-printer.ts';
import { PAGE_WIDTH } from './sheet.styles.ts';
import { svgElement } from './svg-element.ts';

export interface Printer<Puzzle> {
  game: GameInfo;
  t: Translate;
  printable: Printable<Puzzle>;
  worker: Pick<PuzzleWorkerClient, 'call'>;
  /** The element's, which is not always the script's own. */
  document: Document;
}

export interface SheetBoard<Puzzle> {
  name: string;
  /** Follows the name, as a difficulty would. */
  note?: string;
  puzzle: Puzzle;
}

const WEEK = 7;
/** In millimetres, as the styles have it: the space between two boards. */
const GAP = 6;
/** In millimetres. A small board is not blown up to fill its place. */
const LARGEST_CELL = 18;
/** An answer is only read, so its cells can be this share of a puzzle's. */
const ANSWER_SCALE = 0.65;

/** How many such pictures fit across the page, at most `most`. */
const acrossFor = ({ width, height }: Picture, smallestCell: number, most: number): number =>
  Math.max(1, Math.min(most, Math.floor(PAGE_WIDTH / (Math.max(width, height) * smallestCell + GAP))));

/** The solved picture, or why there is none. */
async function answerTo<Puzzle extends Grid>(
  { worker, printable }: Printer<Puzzle>,
  puzzle: Puzzle,
): Promise<Picture | Message> {
  try {
    const solution = await worker.call('solve', puzzle);
    return solution ? printable.draw(puzzle, solution as never) : puzzleErrors.noSolution;
  } catch (error) {
    if (error instanceof GameError && error.code === 'bad-puzzle') return error.reason;
    throw error;
  }
}

/** A paragraph for each set of boards that share rules. It names them, unless they are all the boards. */
function rulesOf<Puzzle>({ t, printable }: Printer<Puzzle>, boards: SheetBoard<Puzzle>[]): TemplateResult[] {
  const rulesByBoard = boards.map(({ puzzle }) => printable.rulesOf(puzzle).map((rule) => t(rule)));
  const list = new Intl.ListFormat(t.language);
  const paragraphs = new Map<string, string[]>();
  for (const rule of new Set(rulesByBoard.flat())) {
    const names = boards.filter((_, index) => rulesByBoard[index].includes(rule)).map(({ name }) => name);
    const heading = names.length < boards.length ? list.format(names) : '';
    paragraphs.set(heading, [...(paragraphs.get(heading) ?? []), rule]);
  }
  return [...paragraphs].map(
    ([heading, rules]) => html`<p>${heading && html`<b><bdi>${heading}</bdi></b>`}${rules.join(' ')}</p>`,
  );
}

function sheetOf<Puzzle>(
  printer: Printer<Puzzle>,
  boards: SheetBoard<Puzzle>[],
  answers: (Picture | Message)[],
  subtitle: string,
): TemplateResult {
  const { game, t, printable } = printer;
  const figures = (contents: (Picture | Message)[], scale: number, most: number): TemplateResult[] =>
    contents.map((content, index) => {
      const { name, note } = boards[index];
      const isPicture = 'figures' in content;
      const across = isPicture ? acrossFor(content, scale * printable.smallestCell, most) : most;
      const widest = isPicture ? content.width * scale * LARGEST_CELL : PAGE_WIDTH;
      return html`<figure .style=${inlineStyle(`--across: ${across}; --widest: ${widest}mm`)}>
        <figcaption><bdi>${name}</bdi><span>${note}</span></figcaption>
        ${isPicture ? svgElement(content) : t(content)}
      </figure>`;
    });
  const puzzles = boards.map(({ puzzle }) => printable.draw(puzzle));
  const most = Math.min(2, boards.length);
  return html`<div lang=${t.language} dir=${t.direction}>
    <section>
      <header>
        <h1>${t(game.title)}<small>${subtitle}</small></h1>
        ${rulesOf(printer, boards)}
      </header>
      <div class="boards">${figures(puzzles, 1, most)}</div>
    </section>
    <section>
      <header>
        <h1>${t(m.answers)}<small>${t(game.title)}</small></h1>
      </header>
      <div class="boards">${figures(answers, ANSWER_SCALE, most + 1)}</div>
    </section>
  </div>`;
}

/** The answers start a new page. A board with none has the reason in its place. Rejects if code does not load. */
export async function printSheet<Puzzle extends Grid>(
  printer: Printer<Puzzle>,
  boards: SheetBoard<Puzzle>[],
  subtitle = '',
): Promise<void> {
  const answers = await Promise.all(boards.map(({ puzzle }) => answerTo(printer, puzzle)));
  await sendToPrinter(printer.document, sheetOf(printer, boards, answers, subtitle));
}

/** The app's dailies of seven days. */
export async function printWeek<Puzzle extends Grid>(printer: Printer<Puzzle>, firstDay: Day): Promise<void> {
  const { game, t, worker } = printer;
  const date = (day: Day, options: Intl.DateTimeFormatOptions): string =>
    t.date(new Date(day), { ...options, timeZone: 'UTC' });
  const dailyOf = async (day: Day): Promise<SheetBoard<Puzzle>> => {
    const setup = dailySetup(game, day);
    return {
      name: date(day, { weekday: 'long', day: 'numeric', month: 'short' }),
      note: t(game.modes[setup.mode].label),
      puzzle: (await worker.call('generate', orderOf(game, { setup, seed: setup.seed! }) as Order)) as Puzzle,
    };
  };
  const days = Array.from({ length: WEEK }, (_, index) => addDays(firstDay, index));
  const dates = new Intl.DateTimeFormat(t.language, { ...NOTATION, dateStyle: 'long', timeZone: 'UTC' });
  const span = dates.formatRange(new Date(firstDay), new Date(days[WEEK - 1]));
  await printSheet(printer, await Promise.all(days.map(dailyOf)), span);
}
