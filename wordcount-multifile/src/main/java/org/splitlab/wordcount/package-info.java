/** The {@code wordcount} and {@code locate} jobs. Start reading at {@link org.splitlab.wordcount.WordCountJob}. */
@NullMarked
package org.splitlab.wordcount;

import org.jspecify.annotations.NullMarked;
