/** Reads the output of the tools that list files, one entry at a time. */
@NullMarked
package org.splitlab.mapcounts.sources.listings;

import org.jspecify.annotations.NullMarked;
