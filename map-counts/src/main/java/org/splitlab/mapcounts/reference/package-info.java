/**
 * The right output of a word count, which {@code compare --run} judges each format by. It shares no code with the
 * listings, readers and jobs that it judges.
 */
@NullMarked
package org.splitlab.mapcounts.reference;

import org.jspecify.annotations.NullMarked;
