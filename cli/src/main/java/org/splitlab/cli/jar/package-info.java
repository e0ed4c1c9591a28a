/** The commands for a user's own job: {@code jar}, {@code streaming} and {@code classpath}. */
@NullMarked
package org.splitlab.cli.jar;

import org.jspecify.annotations.NullMarked;
