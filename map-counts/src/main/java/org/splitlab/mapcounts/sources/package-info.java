/** The SOURCE of a command, and the simulated files that stand in for real ones. */
@NullMarked
package org.splitlab.mapcounts.sources;

import org.jspecify.annotations.NullMarked;
