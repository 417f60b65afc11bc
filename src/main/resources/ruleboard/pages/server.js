// Talking to the studio or a host, and what that last said.

import { sentence, toast } from './dom.js';

const token = new URLSearchParams(location.search).get('token') ?? '';
const RETRY_MS = 1500;

/** Whether this is the page of a seat at a hosted game, and not the studio. */
export const hosted = 'hosted' in document.body.dataset;
const base = hosted ? location.pathname.replace(/\/?$/, '/') : '';
const SILENCE = hosted
  ? 'The connection is lost. This page catches up by itself once the host is back.'
  : 'The studio does not answer. Is it still running in your terminal?';

const LONGEST_WAIT_MS = 30000;
const listeners = [];

/** The server's sections (board, palette, checks, match, playtest), and the page's mode and link. */
export const state = { mode: 'paint', link: '' };

/** Calls a function whenever one of the named parts of the state changes. */
export function watch(names, listener) {
  listeners.push({ names, listener });
}

export function update(parts) {
  Object.assign(state, parts);
  listeners
    .filter(({ names }) => names.some((name) => name in parts))
    .forEach(({ listener }) => listener());
}

async function call(path, options, patience) {
  const response = await fetch(`${base}api/${path}`, {
    ...options,
    signal: patience && AbortSignal.timeout(patience),
    headers: { 'X-Studio-Token': token },
  }).catch(() => {
    throw new Error(SILENCE);
  });
  if (response.ok) {
    return response.json();
  }
  // A proxy answers for a host that is down, with a page of its own.
  const isRefusal = response.headers.get('Content-Type')?.includes('json');
  const otherwise = hosted ? () => SILENCE : () => response.text();
  const why = isRefusal ? (await response.json()).refusal : await otherwise();
  throw Object.assign(new Error(why), {
    isFinal: response.status < 500 && response.status !== 429,
  });
}

export const get = (path, patience) => call(path, {}, patience);

export const post = (path, body = {}, patience) =>
  call(path, { method: 'POST', body: JSON.stringify(body) }, patience);

export function complain(error) {
  toast(sentence(error.message), 'bad');
  return false;
}

/** Asks for a change. If it is refused, shows why and gives false. */
export const attempt = (path, body) => post(path, body).catch(complain);

export async function listen() {
  let version = 0;
  for (;;) {
    // A connection that a sleeping phone has lost never says so.
    const news = await get(`news?after=${version}`, LONGEST_WAIT_MS).catch((error) => error);
    if (news instanceof Error) {
      // A server that has started again counts from nothing.
      version = 0;
      update({ link: news.message });
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    } else {
      version = news.version;
      update(state.link ? { stopped: '', ...news.sections, link: '' } : news.sections);
    }
  }
}
