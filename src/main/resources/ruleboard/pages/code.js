// Files and problems, shown with their line numbers.

import { html, sentence } from './dom.js';

const DRL =
  /("(?:\\.|[^"\\])*")|(\/\/.*)|(\$\w+)|\b(rule|when|then|end|agenda-group|salience|not|exists|from|accumulate|eval|insert|modify|delete|new)\b/g;
const DRL_KINDS = ['string', 'comment', 'variable', 'keyword'];

export const lineOf = (number, ...content) =>
  html('div.line', { 'data-line': number }, html('span', {}, content));

function colour(line) {
  const parts = [];
  let done = 0;
  for (const match of line.matchAll(DRL)) {
    const kind = DRL_KINDS[match.slice(1).findIndex(Boolean)];
    parts.push(line.slice(done, match.index), html(`span.${kind}`, {}, match[0]));
    done = match.index + match[0].length;
  }
  return [...parts, line.slice(done)];
}

export const baseName = (file) => file.split(/[/\\]/).at(-1);

/** A file and line. A long path keeps its end, and is whole in the tooltip. */
export function placeOf(file, line) {
  const parts = file.split(/[/\\]/);
  const suffix = line ? `:${line}` : '';
  return html(
    'span.place',
    { title: file + suffix },
    (parts.length > 3 ? parts.slice(-2).join('/') : file) + suffix,
  );
}

export function ruleSource({ file, line, source }) {
  return html(
    'figure.rule',
    {},
    html('figcaption', {}, placeOf(file, line)),
    html(
      'div.code',
      {},
      source
        .trimEnd()
        .split('\n')
        .map((text, index) => lineOf(line + index, colour(text))),
    ),
  );
}

export function remarkOf({ severity, file, line, message, sourceLine, square }) {
  return html(
    `div.remark.${severity}`,
    {},
    html('p', {}, html('strong', {}, `${sentence(severity)}: `), message),
    file &&
      html('p', {}, placeOf(file, line), square && html('span.place', {}, ` · square ${square}`)),
    sourceLine.trim() && html('div.code', {}, lineOf(line, sourceLine)),
  );
}
