// What is wrong with the board or its rules: in a list, at its line, and on its square.

import { baseName, lineOf, placeOf, remarkOf } from './code.js';
import { byId, count, fill, html, scrollWithin, svg, toast } from './dom.js';
import { attempt, state, update, watch } from './server.js';
import { centreOf, squareOf } from './squares.js';
import { draw, frame, moveCursor } from './stage.js';
import { saveAs } from './files.js';

const MOST_LISTED = 50;
let lastText = null;

function remarks() {
  const { board, checks } = state;
  // Checks are of the last good board, whose lines may have moved.
  const checked = (checks?.remarks ?? []).filter(
    (remark) => !board.stale || remark.file !== board.file,
  );
  return [...board.remarks, ...checked];
}

const showLine = (line) =>
  scrollWithin(byId('source'), byId('source').querySelector(`[data-line="${line}"]`), true);

function reveal(remark) {
  update({ mode: 'paint' });
  if (remark.file === state.board.file) {
    showLine(remark.line);
  }
  if (squareOf(remark.square)) {
    moveCursor(squareOf(remark.square));
  }
}

function verdict(all) {
  const { busy, fewestRegisters: fewest } = state.checks ?? { busy: true };
  if (busy || all.length > 0) {
    const onclick = () => attempt('cancel-check');
    return (
      busy &&
      html(
        'p.verdict.busy.row.spread',
        {},
        'Checking with the rules…',
        html('button', { id: 'cancel-check', onclick }, 'Cancel'),
      )
    );
  }
  const [least, most] = [Math.min(...fewest), Math.max(...fewest)];
  const span = least === most ? count(least, 'register') : `${least} to ${most} registers, by dock`;
  return html(
    'p.verdict.good',
    {},
    html('strong', {}, 'No problems. '),
    least >= 0 && fewest.length > 0 && `With perfect cards a robot finishes in ${span}.`,
  );
}

function listed(remark) {
  const item = remarkOf(remark);
  item.tabIndex = 0;
  item.addEventListener('click', () => reveal(remark));
  item.addEventListener('keydown', (event) => event.key === 'Enter' && reveal(remark));
  return item;
}

/** A joined course is saved into several files, and never as the one text that is checked. */
function renderFilesToSave(files) {
  byId('source-title').textContent = `Saving changes ${files.map(({ file }) => file).join(', ')}`;
  fill(
    byId('source'),
    files.map(({ file, text }) => [
      html('div.file', {}, `${file}, as it will be saved`),
      text.split('\n').map((line, index) => lineOf(index + 1, line)),
    ]),
  );
  lastText = null;
}

function renderSource(all) {
  const { text, file, painted, stale, whyNewFile, toSave } = state.board;
  if (toSave.length > 0 && !stale) {
    renderFilesToSave(toSave);
    return;
  }
  const own = all.filter((remark) => remark.file === file).slice(0, MOST_LISTED);
  const lines = text.split('\n');
  byId('source-title').textContent =
    painted && !stale
      ? `${whyNewFile ? 'The new file' : baseName(file)}, as it will be saved`
      : baseName(file);
  fill(
    byId('source'),
    lines.map((line, index) => {
      const here = own.filter((remark) => remark.line === index + 1);
      const row = lineOf(index + 1, line);
      row.classList.add(...here.map((remark) => remark.severity));
      row.classList.toggle('comment', /^\s*#/.test(line) && !/^[\s#.]*$/.test(line));
      return [row, here.map((remark) => html(`div.aside.${remark.severity}`, {}, remark.message))];
    }),
  );
  if (text !== lastText) {
    const old = lastText?.split('\n');
    const changed = old ? lines.findIndex((line, index) => line !== old[index]) + 1 : 0;
    const line = own.find((remark) => remark.severity === 'error')?.line ?? changed;
    showLine(line);
    lastText = text;
  }
}

function marker({ square, severity }) {
  const border = frame(square, `trouble ${severity}`);
  if (!border) {
    return null;
  }
  const { x, y } = centreOf(squareOf(square));
  return [
    border,
    svg(
      'g',
      { class: `badge ${severity}`, transform: `translate(${x - 21} ${y - 21})` },
      svg('circle', { r: 11 }),
      svg('text', { y: 5.5 }, severity === 'error' ? '!' : '?'),
    ),
  ];
}

function notice(kind, text, ...buttons) {
  return html(
    `div.notice.${kind}`,
    {},
    html('p', {}, text),
    buttons.filter(Boolean).map(([id, label, onclick]) => html('button', { id, onclick }, label)),
  );
}

async function revert() {
  if (await attempt('revert')) {
    toast('The text with the errors is kept beside the file, with a name that ends in .broken.');
  }
}

function renderNotices() {
  const { board, link, mode } = state;
  const errors = board ? remarks().filter((remark) => remark.severity === 'error') : [];
  const show = mode !== 'paint' && ['show-problem', 'Show', () => reveal(errors[0])];
  byId('busy').hidden = mode === 'paint' || !state.checks?.busy;
  const kept = board?.drawn
    ? ' This is the last good board.'
    : ' The board shows once you have mended and saved them.';
  fill(
    byId('notices'),
    link && notice('error', link),
    board?.stale &&
      notice(
        'error',
        `The saved files have ${count(board.remarks.length, 'error')}.${kept}`,
        show,
        board.canRevert && ['revert', 'Go back to it', revert],
      ),
    board?.hasDraft &&
      notice(
        'warning',
        'You closed the studio with painting that was not saved.',
        ['restore-draft', 'Restore it', () => attempt('restore-draft')],
        ['discard-draft', 'Discard it', () => attempt('discard-draft')],
      ),
    board?.whyNoDraft &&
      notice('warning', `Until you save, your painting is only in memory: ${board.whyNoDraft}`),
    !board?.stale &&
      errors.length > 0 &&
      show &&
      notice('error', [errors[0].message, ' ', placeOf(errors[0].file, errors[0].line)], show),
    board?.changedOnDisk &&
      notice(
        'warning',
        `${baseName(board.file)} changed on disk while you were painting. Loading it can be undone.`,
        ['load-file', 'Load the file', () => attempt('load')],
        ['keep-painting', 'Save mine as…', saveAs],
      ),
  );
}

export function drawMarkers() {
  draw(
    'problems',
    'paint',
    remarks()
      .filter((remark) => remark.square)
      .map(marker),
  );
}

watch(['board', 'checks'], () => {
  const all = remarks();
  fill(
    byId('problems'),
    html('h2', {}, all.length ? count(all.length, 'problem') : 'Checks'),
    all.slice(0, MOST_LISTED).map(listed),
    verdict(all),
  );
  renderSource(all);
});
watch(['board', 'checks', 'link', 'mode'], renderNotices);
