// The PDF to play with at a table.

import { byId, field, html, openDialog, select, toast } from './dom.js';
import { inTurn } from './paint.js';
import { post, state, watch } from './server.js';

const PAPERS = [
  ['A4', 'A4'],
  ['LETTER', 'Letter'],
];
const KEPT_MS = 60000;

function download(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/pdf' }));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

function offerPrint() {
  const paper = select({ id: 'paper' }, PAPERS, 'A4');
  const square = html('input', {
    id: 'square-size',
    type: 'number',
    min: 5,
    max: 100,
    step: 'any',
    value: 30,
    required: true,
  });
  openDialog(
    'Print it',
    [
      html('p', {}, 'A PDF with the rule sheet, the board at its real size, tokens and cards.'),
      field('Paper', paper),
      state.board.drawn.width > 0 && field('A square, in mm', square),
    ],
    {
      submit: 'Make the PDF',
      async action() {
        const name = `${state.board.stem}.pdf`;
        const { pdf } = await inTurn(() =>
          post('print', { paper: paper.value, square: Number(square.value) }),
        );
        download(name, pdf);
        toast(`Made ${name}. Print it at 100%, and not to fit the page.`);
      },
    },
  );
}

byId('print').addEventListener('click', offerPrint);
watch(['board'], () => {
  byId('print').disabled = !state.board.drawn;
});
