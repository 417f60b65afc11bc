// The chain of rules that led to a happening.

import { ruleSource } from './code.js';
import { html } from './dom.js';
import { hasRegisters, personName, withNames } from './players.js';
import { film } from './timeline.js';

/** The happenings that a frame's causes count through: its own, after any from before a question. */
function phaseOf(frame) {
  const links = [];
  const wanted = frame.earlier + frame.happenings.length;
  for (let index = film.frames.indexOf(frame); index >= 0 && links.length < wanted; index--) {
    links.unshift(...film.frames[index].happenings);
  }
  return links;
}

/** A happening's causes and theirs, the first cause first. */
function causesOf(frame, happening) {
  const links = phaseOf(frame);
  const found = new Set(happening.because);
  for (const index of found) {
    links[index].because.forEach((earlier) => found.add(earlier));
  }
  return [...found].sort((one, other) => one - other).map((index) => links[index]);
}

/** The rule that settled how a happening came out. For a move, that is the one that offered it. */
export function decidingRule(frame, happening) {
  const isOfMove = frame.said?.offeredBy && happening.decider === frame.earlier;
  return isOfMove ? frame.said.offeredBy : phaseOf(frame)[happening.decider].rule;
}

/** The choice that a chain of rules began with, if one of its first rule's players made one. */
function origin([first]) {
  const begun = film.frames.findIndex((one) => one.happenings.includes(first));
  const { round, happenings } = film.frames[begun];
  // A robot's player makes many choices in a round, and most have nothing to do with this chain.
  const leadsHere = ({ picks }, index) =>
    !hasRegisters() ||
    (index === begun && first === happenings[0]) ||
    (picks.length > 1 &&
      picks.some((pick) => first.changes.some((change) => change.includes(pick))));
  const said = film.frames.findLast(
    (one, index) =>
      index <= begun &&
      one.round === round &&
      first.players.includes(one.said?.player) &&
      leadsHere(one.said, index),
  )?.said;
  return (
    said && [
      said.offeredBy && step(said.offeredBy, [`offers ${said.picks.join(', ')}`], false),
      html(
        'li.origin',
        {},
        `${personName(said.player)} chose ${said.picks.join(', ') || `in secret (${said.kind})`}`,
      ),
    ]
  );
}

const step = (rule, changes, open) =>
  html(
    'li',
    {},
    html(
      'details',
      { open },
      html('summary', {}, rule),
      html(
        'ul.changes',
        {},
        changes.map((change) => html('li', {}, withNames(change))),
      ),
      film.rules[rule] && ruleSource(film.rules[rule]),
    ),
  );

export function explanation(frame, happening) {
  const decider = phaseOf(frame)[happening.decider];
  const chain = [...causesOf(frame, happening), happening];
  return html(
    'ol.why',
    {},
    origin(chain),
    chain.map((link) => step(link.rule, link.changes, link === decider)),
  );
}
