/** The command {@code new}, which starts a project from a sample. */
@NullMarked
package org.splitlab.cli.samples;

import org.jspecify.annotations.NullMarked;
