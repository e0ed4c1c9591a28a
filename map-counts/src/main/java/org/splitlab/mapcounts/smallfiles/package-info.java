/** Finds the directories of a warehouse that have a small-files problem, without holding its files. */
@NullMarked
package org.splitlab.mapcounts.smallfiles;

import org.jspecify.annotations.NullMarked;
