/** Searches each format's settings for a wanted number of maps. */
@NullMarked
package org.splitlab.mapcounts.tuning;

import org.jspecify.annotations.NullMarked;
