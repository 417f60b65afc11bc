// The tools, and what is chosen about the one in hand.

import { byId, field, fill, html, parseSvg, range, select, sentence } from './dom.js';
import { state, update, watch } from './server.js';
import { ARROWS, DIRECTIONS, MARGIN, SIDE } from './squares.js';

const optionsByTool = new Map();
let chosen = '';
let direction = 'north';

const tools = () => (state.board?.drawn && state.palette?.tools) || [];

export const toolInHand = () => tools().find((tool) => tool.id === chosen) ?? tools()[0];

export const directionInHand = () => direction;

export function optionsOf(tool) {
  const usual = Object.fromEntries(tool.options.map((option) => [option.name, option.value]));
  return { ...usual, ...optionsByTool.get(tool.id) };
}

/** A tool's picture, cut down to its square and a rim around that. */
export function iconOf(tool, pointing, rim = 0) {
  const icon = parseSvg(tool.icons[pointing] ?? tool.icons.north);
  const [corner, span] = [MARGIN + SIDE - rim, SIDE + 2 * rim];
  icon.setAttribute('viewBox', `${corner} ${corner} ${span} ${span}`);
  icon.setAttribute('width', SIDE);
  icon.setAttribute('height', SIDE);
  icon.setAttribute('aria-hidden', true);
  icon.querySelectorAll('title').forEach((title) => title.remove());
  return icon;
}

function take(id) {
  chosen = id;
  update({ tool: id });
}

export function takeNextTool(steps) {
  const all = grouped().flatMap(([, members]) => members);
  take(all.at((all.indexOf(toolInHand()) + steps) % all.length)?.id);
}

export function point(way) {
  direction = way;
  update({ tool: chosen });
}

export const turnTool = (quarters) =>
  point(DIRECTIONS.at((DIRECTIONS.indexOf(direction) + quarters) % 4));

function grouped() {
  const groups = [...new Set(tools().map((tool) => tool.group))];
  return groups.map((group) => [group, tools().filter((tool) => tool.group === group)]);
}

function toolButton(tool) {
  const inHand = tool === toolInHand();
  return html(
    'button.tool',
    {
      id: `tool-${tool.id}`,
      role: 'radio',
      'aria-checked': inHand,
      tabindex: inHand ? 0 : -1,
      title: tool.hint,
      onclick: () => take(tool.id),
    },
    tool.id === 'erase'
      ? html('span.eraser', { 'aria-hidden': true }, '⌫')
      : iconOf(tool, direction, 4),
    html('span', {}, sentence(tool.label)),
  );
}

function toggles(name, entries, isOn, onclick) {
  return html(
    'div.field',
    { role: 'group', 'aria-label': name },
    html('span', {}, sentence(name)),
    html(
      'div.segments',
      {},
      entries.map(([value, label]) =>
        html(
          'button',
          {
            id: `${name}-${value}`,
            'aria-pressed': isOn(value),
            'aria-label': value,
            onclick: () => onclick(value),
          },
          label,
        ),
      ),
    ),
  );
}

function optionField(tool, { name, kind }) {
  const value = optionsOf(tool)[name];
  const remember = (text) =>
    optionsByTool.set(tool.id, { ...optionsOf(tool), [name]: String(text) });
  const set = (text) => {
    remember(text);
    renderOptions();
  };
  const numbers = (last) => range(1, last).map((number) => [String(number), number]);
  const listed = value.split(',').filter(Boolean);
  const toggled = (one) =>
    listed.includes(one) ? listed.filter((other) => other !== one) : [...listed, one];
  const oninput = (event) => remember(event.target.value);
  switch (kind) {
    case 'registers':
      return toggles(
        name,
        numbers(5),
        (one) => listed.includes(one),
        (one) => set(toggled(one).sort()),
      );
    case 'beams':
      return toggles(name, numbers(3), (one) => one === value, set);
    case 'direction':
      return toggles(name, Object.entries(ARROWS), (one) => one === value, set);
    case 'truth':
      return field(
        sentence(name),
        select(
          { onchange: oninput },
          [
            ['true', 'yes'],
            ['false', 'no'],
          ],
          value,
        ),
      );
    default:
      return field(
        sentence(name),
        html('input', {
          id: `option-${name}`,
          type: kind === 'number' ? 'number' : 'text',
          value,
          oninput,
        }),
      );
  }
}

function renderOptions() {
  const tool = toolInHand();
  byId('tool-options').hidden = !tool;
  fill(
    byId('tool-options'),
    tool && [
      html('p', {}, html('strong', {}, `${sentence(tool.label)}. `), tool.hint),
      tool.aim !== 'NONE' &&
        toggles('pointing', Object.entries(ARROWS), (way) => way === direction, point),
      tool.options.map((option) => optionField(tool, option)),
    ],
  );
}

function render() {
  fill(
    byId('palette'),
    grouped().map(([group, members]) => [
      html('h2', {}, group),
      html('div.tools', {}, members.map(toolButton)),
    ]),
  );
  renderOptions();
}

Object.assign(byId('palette'), { role: 'radiogroup', ariaLabel: 'Tools' });
byId('palette').addEventListener('keydown', (event) => {
  const steps = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (steps) {
    event.preventDefault();
    takeNextTool(steps);
    byId(`tool-${chosen}`).focus();
  }
});
watch(['palette', 'tool'], render);
watch(['board'], () => byId('palette').hasChildNodes() !== Boolean(state.board.drawn) && render());
