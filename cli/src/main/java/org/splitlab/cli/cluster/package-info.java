/** The commands that start a cluster on this machine and put files on it. */
@NullMarked
package org.splitlab.cli.cluster;

import org.jspecify.annotations.NullMarked;
