/** The kinds of source that can be planned, and the simulated HDFS that stands in for a real one. */
@NullMarked
package org.splitlab.mapcounts.sources;

import org.jspecify.annotations.NullMarked;
