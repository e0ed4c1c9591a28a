/** Finding, summing, sorting and merging words, all in bytes. Nothing here needs Hadoop to run. */
@NullMarked
package org.splitlab.wordcount.tally;

import org.jspecify.annotations.NullMarked;
