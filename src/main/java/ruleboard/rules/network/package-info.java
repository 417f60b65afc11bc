/**
 * Our own parts of Drools' network: they call a rule's Java, and keep matches in their one order.
 */
@NullMarked
package ruleboard.rules.network;

import org.jspecify.annotations.NullMarked;
