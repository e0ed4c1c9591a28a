/** The process behind {@code splitlab cluster}: real HDFS and YARN daemons in one JVM. */
@NullMarked
package org.splitlab.cluster;

import org.jspecify.annotations.NullMarked;
