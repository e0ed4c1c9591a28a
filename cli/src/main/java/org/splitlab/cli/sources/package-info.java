/** The options that name the SOURCE of a command. */
@NullMarked
package org.splitlab.cli.sources;

import org.jspecify.annotations.NullMarked;
