/**
 * Plays games on Apache Spark. Spark's libraries and Ruleboard's never meet in one class loader,
 * since each needs its own versions; only bytes pass between them.
 */
@NullMarked
package ruleboard.analysis.spark;

import org.jspecify.annotations.NullMarked;
