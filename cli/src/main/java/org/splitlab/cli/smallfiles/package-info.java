/** The {@code small-files} command. */
@NullMarked
package org.splitlab.cli.smallfiles;

import org.jspecify.annotations.NullMarked;
