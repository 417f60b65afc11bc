// Building the page. Text only ever goes in as text; the server's pictures are the one markup.

const SVG = 'http://www.w3.org/2000/svg';

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function furnish(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) {
      node.addEventListener(name.slice(2), value);
    } else if (name === 'style') {
      Object.entries(value).forEach(([key, text]) => node.style.setProperty(key, text));
    } else if (name.startsWith('aria-')) {
      node.setAttribute(name, value);
    } else if (value !== false && value !== null && value !== undefined) {
      node.setAttribute(name, value === true ? '' : value);
    }
  }
  node.append(...present(children));
  return node;
}

/** An element from a selector such as "button.primary". */
export function html(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const node = furnish(document.createElement(tag), attributes, children);
  node.classList.add(...classes);
  return node;
}

export const svg = (tag, attributes = {}, ...children) =>
  furnish(document.createElementNS(SVG, tag), attributes, children);

export function parseSvg(text) {
  const parsed = new DOMParser().parseFromString(text, 'image/svg+xml');
  return document.importNode(parsed.documentElement, true);
}

export const parseLayer = (text) => parseSvg(`<svg xmlns="${SVG}">${text}</svg>`).firstElementChild;

/** Replaces an element's children. The keyboard's focus stays on the child of the same id. */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement.id;
  parent.replaceChildren(...present(children));
  if (focused) {
    byId(focused)?.focus({ preventScroll: true });
  }
}

export const field = (label, control, title) =>
  html('label.field', { title }, html('span', {}, label), control);

export const select = (attributes, options, chosen) =>
  html(
    'select',
    attributes,
    options.map(([value, label]) =>
      html('option', { value, selected: String(value) === String(chosen) }, label),
    ),
  );

export const range = (first, last) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

export const count = (number, noun) =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

/** Starts a text with a capital, unless it starts with the name of a square or a file. */
export const sentence = (text) =>
  text.replace(/^[a-z](?![a-z]{0,2}\d+\b|\S*[./]\w)/, (letter) => letter.toUpperCase());

/** What one does to a thing on this device. */
export const clickWord = () => (matchMedia('(pointer: coarse)').matches ? 'Tap' : 'Click');

let toastTimer;

export function toast(message, kind = 'good') {
  const box = byId('toast');
  box.textContent = message;
  box.className = `shown ${kind}`;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.classList.remove('shown'), 3000 + message.length * 40);
}

/** Opens the dialog. Submitting it closes it, unless the action throws: then it shows why. */
export function openDialog(title, content, { submit, action } = {}) {
  const dialog = byId('dialog');
  const refusal = html('p.refusal', { role: 'alert' });
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      await action();
      dialog.close();
    } catch (error) {
      refusal.textContent = sentence(error.message);
    }
  };
  fill(
    dialog,
    html(
      'form',
      { onsubmit },
      html('h2', { id: 'dialog-title' }, title),
      content,
      refusal,
      html(
        'div.row.end',
        {},
        html(
          'button',
          { type: 'button', onclick: () => dialog.close() },
          submit ? 'Cancel' : 'Close',
        ),
        submit && html('button.primary', { id: 'dialog-submit' }, submit),
      ),
    ),
  );
  dialog.showModal();
}

/** Asks before an action that cannot be taken back. Gives whether it was agreed to. */
export function confirmFirst(title, words, submit) {
  let agreed = false;
  openDialog(title, html('p', {}, words), {
    submit,
    action: () => {
      agreed = true;
    },
  });
  return new Promise((answer) => {
    byId('dialog').addEventListener('close', () => answer(agreed), { once: true });
  });
}

/** Scrolls one box to something in it, and leaves the page where it is. */
export function scrollWithin(box, element, centred = false) {
  if (element) {
    const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
    const least = Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
    box.scrollTop += centred ? inner.top - outer.top - outer.height / 2 : least;
  }
}

/** Whether a field holds typing that has not been entered yet. */
export const isTypedIn = (control) =>
  control.matches('input:not([type=checkbox], [type=range])') &&
  control.value !== control.defaultValue;
