// Starts the page of a seat, or of a watcher, at a hosted game.

import { byId } from './dom.js';
import './greeting.js';
import { pickByKey } from './hand.js';
import './notices.js';
import './piles.js';
import './question.js';
import { listen, update } from './server.js';
import './summary.js';
import './turn.js';
import './wishes.js';

document.addEventListener('keydown', (event) => !byId('dialog').open && pickByKey(event.key));

update({ mode: 'play' });
listen();
