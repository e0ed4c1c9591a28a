package org.splitlab.formats.jdbc.splitting;

import java.util.List;
import org.splitlab.formats.jdbc.splitting.TablePlan.Method;
import org.splitlab.formats.jdbc.sql.Bound;

/**
 * Where a source is split.
 *
 * @param keys the key at which each split but the first begins, in strictly rising order
 * @param starts the rows before each split
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
record SplitBoundaries(Method method, List<List<Bound>> keys, long[] starts) {}
