/**
 * {@code db-balanced}: a {@code DBInputFormat} that reads every row exactly once, in splits of nearly equal size. Start
 * at {@link org.splitlab.formats.jdbc.BalancedDBInputFormat}.
 */
@NullMarked
package org.splitlab.formats.jdbc;

import org.jspecify.annotations.NullMarked;
