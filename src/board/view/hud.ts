import {
  mdiDotsHorizontal,
  mdiHeart,
  mdiLightbulb,
  mdiMinus,
  mdiRedo,
  mdiRestart,
  mdiUndo,
  mdiViewGrid,
} from '@mdi/js';
import { css, type CSSResult, html, type TemplateResult } from 'lit';
import { formatScoreAsTime, formatTime } from '../../core/format.ts';
import type { GameInfo } from '../../core/game.ts';
import { common } from '../../core/messages/common.ts';
import type { Translate } from '../../core/translate.ts';
import { iconButton } from '../../element/hud.ts';
import { icon } from '../../element/icon.ts';
import type { Hud, HudFigures, Stat, Tool } from '../../element/presentation.ts';
import type { BoardController } from '../board-controller.ts';
import { boardMessages as m } from '../messages/play.ts';
import type { BoardState } from '../rules/state.ts';
import { awaitsNextBoard, boardsOf, trialSeconds } from '../rules/trial.ts';
import { cellGrid } from './cell-grid.ts';

export const boardStyles: CSSResult = css`
  :host {
    --caption-height: 54px;
  }
  [part='field'] {
    container-type: size;
    overflow: clip;
  }
  [role='grid'] {
    --cell: calc(min(100cqw / var(--width), 100cqh / var(--height)) * var(--zoom));
    display: grid;
    position: absolute;
    left: calc(50% - var(--x) * var(--cell));
    top: calc(50% - var(--y) * var(--cell));
    width: calc(var(--columns) * var(--cell));
    height: calc(var(--rows) * var(--cell));
  }
  [role='row'] {
    display: flex;
  }
  [role='gridcell'] {
    flex: 1;
    &:nth-child(odd) {
      translate: 0 var(--stagger);
    }
  }
  .hud .whole {
    position: absolute;
    inset: auto 6px 6px auto;
    background: var(--lead);
    color: var(--on-lead);
  }
  .offer {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .offer .primary {
    flex: none;
    min-height: 44px;
    padding: 0 14px;
    font-size: inherit;
  }
  .hearts svg {
    vertical-align: middle;
    color: #e5384f;
    transition: 0.5s;
  }
  .spent svg {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
    scale: 0.7;
  }
  /* The longest hint must not spill over the board. */
  @container (width < 360px) or ((aspect-ratio > 1.3) and (width < 700px)) {
    .caption {
      font-size: 12px;
    }
  }
  /* Six tools fit across a phone. */
  @container (max-aspect-ratio: 1.3) and (width < 480px) {
    .tools {
      gap: 0;
    }
    .tools .tool {
      flex: 0 1 62px;
      min-width: min-content;
      white-space: nowrap;
    }
  }
  /* Here only their English names do. */
  @container (max-aspect-ratio: 1.3) and (width < 360px) {
    .tools:has(> :nth-child(6)) .tool:not(:lang(en)) {
      font-size: 0;
    }
  }
  /* Here they do not. */
  @container (max-aspect-ratio: 1.3) and (width < 284px) {
    .tools:has(> :nth-child(6)) [data-spare] {
      display: none;
    }
  }
  /* Six tools with their names are taller than a phone on its side, and on a small one so are six buttons. */
  @container (aspect-ratio > 1.3) and (height < 360px) {
    .hud .tools {
      flex-flow: row wrap;
      place-content: center end;
    }
    .tools .tool {
      min-width: 44px;
    }
  }
  @container (aspect-ratio > 1.3) and (height < 530px) {
    .tools,
    .tool {
      gap: 2px;
      font-size: 0;
    }
  }
`;

function hearts(t: Translate, state: BoardState): TemplateResult {
  const left = state.hearts - state.mistakes;
  const heart = (_: unknown, index: number): TemplateResult =>
    html`<span class=${index < left ? '' : 'spent'}>${icon(mdiHeart)}</span>`;
  return html`<span class="hearts" role="img" aria-label=${t(m.hearts({ left, total: state.hearts }))}
    >${Array.from({ length: state.hearts }, heart)}</span
  >`;
}

function statsOf(
  { modes }: GameInfo,
  { state, context }: BoardController,
  { time, best }: HudFigures,
): Stat[] {
  const { level, mode, puzzle } = context.setup;
  const { clock } = context.settings;
  const { pack, difficulty = mode } = modes[mode];
  if (state.trial) {
    const [number, total] = [state.trial.done.length + 1, boardsOf(state.puzzle, state.trial).length];
    const bestTime = formatScoreAsTime(modes[mode], best);
    return [
      ...(clock ? [{ label: common.time, value: formatTime(trialSeconds(state, time)) }] : []),
      { label: m.board, value: m.boardOf({ number, total }) },
      ...(bestTime ? [{ label: common.best, value: bestTime }] : []),
    ];
  }
  const size = `${state.puzzle.width}×${state.puzzle.height}`;
  return [
    level
      ? { label: pack ? modes[pack].label : common.level, value: level }
      : { label: puzzle ? m.board : modes[difficulty].label, value: size },
    { label: common.moves, value: state.moves },
    ...(clock ? [{ label: common.time, value: formatTime(time) }] : []),
  ];
}

function toolsOf(board: BoardController): Tool[] {
  const { state, context, hint, aids, rules } = board;
  const undo: Tool = {
    label: m.undo,
    icon: mdiUndo,
    key: 'Z',
    repeatable: true,
    disabled: state.past.length === 0,
    use: () => board.undo(),
  };
  const usual: Tool[] = [
    {
      label: common.levels,
      icon: mdiViewGrid,
      spare: true,
      opensLevels: true,
      use: () => context.chooseLevel(),
    },
    { label: common.restart, icon: mdiRestart, disabled: state.moves === 0, use: () => context.restart() },
    undo,
    {
      label: m.redo,
      icon: mdiRedo,
      key: 'Y',
      repeatable: true,
      disabled: state.future.length === 0,
      use: () => board.redo(),
    },
    {
      label: hint ? m.playHint : m.hint,
      icon: mdiLightbulb,
      key: 'H',
      pressed: Boolean(hint),
      use: () => void board.hints.take(),
    },
  ];
  if (!rules.canGoWrong(state.puzzle)) return usual;
  const toggle = (): void => {
    if (aids?.open) aids.close();
    else if (aids) aids.open = true;
    context.refresh();
  };
  const more = {
    label: m.more,
    icon: mdiDotsHorizontal,
    pressed: aids?.open ?? false,
    disabled: !aids,
    use: toggle,
  };
  return [...(aids?.open ? aids.tools(undo) : usual), more];
}

export function boardHud(game: GameInfo, board: BoardController, figures: HudFigures): Hud {
  const { state, context, hint, aids } = board;
  const { t } = context;
  const [stats, tools] = [statsOf(game, board, figures), toolsOf(board)];
  const solved = awaitsNextBoard(state) ? m.boardSolved({ left: state.trial!.waiting.length }) : undefined;
  const words =
    solved ?? aids?.caption() ?? hint?.sentence ?? board.zoomGuard?.caption() ?? board.ui.caption();
  const offer = context.playing && (aids?.offer() ?? (!hint && board.ui.offer?.()));
  const plain = state.hearts > 0 && !hint ? html`${hearts(t, state)}${t(words)}` : words;
  const caption = offer
    ? html`<span class="offer"
        >${t(words)}<button class="primary" @click=${offer.use}>${t(offer.label)}</button></span
      >`
    : plain;
  const showAll = (): void => {
    board.zoom.showAll();
    board.context.refresh();
  };
  // With this, taps alone reach every part of a large board.
  const zoomOut = board.zoom.zoom > 1 ? iconButton(t(m.zoomOut), mdiMinus, showAll, 'whole') : '';
  return { stats, tools, caption, overlay: html`${cellGrid(board, game.title)}${zoomOut}` };
}
