// Keeps the host told of the cards that are placed, since those stay if time runs out.

import { hosted, post } from './server.js';

const RETRY_MS = 500;
const PATIENCE_MS = 3000;

/** The latest draft, until the host's news show it. */
let latest = null;
let isSending = false;

async function deliver() {
  isSending = true;
  while (latest && !latest.deliveredAt) {
    const draft = latest;
    try {
      await post('draft', { id: draft.id, picks: draft.picks }, PATIENCE_MS);
      draft.deliveredAt = performance.now();
    } catch (error) {
      if (error.isFinal) {
        latest = latest === draft ? null : latest;
      } else {
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }
  isSending = false;
}

export function sendDraft(id, picks) {
  latest = hosted ? { id, picks } : null;
  if (!isSending) {
    deliver();
  }
}

/** Whether what the host says is placed is no older than what this page has placed. */
export function isUpToDate({ id, placed }) {
  const isHeard =
    latest &&
    (String(placed) === String(latest.picks) ||
      performance.now() - latest.deliveredAt > PATIENCE_MS);
  if (latest?.id !== id || (isHeard && latest.deliveredAt)) {
    latest = null;
  }
  return hosted && !latest;
}
