/** The command line: options, rendering and exit codes. */
@NullMarked
package org.splitlab.cli;

import org.jspecify.annotations.NullMarked;
