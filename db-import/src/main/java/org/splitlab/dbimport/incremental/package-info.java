/**
 * Finds the rows that earlier runs of an incremental import haven't written. The highest value alone can't tell, since a
 * row may commit after one with a higher value. So the position holds a hash of each imported row's key, in one file for
 * each range of keys, and each run compares the source's keys with those.
 */
@NullMarked
package org.splitlab.dbimport.incremental;

import org.jspecify.annotations.NullMarked;
