/** The baseline command. */
@NullMarked
package org.splitlab.cli.baselines;

import org.jspecify.annotations.NullMarked;
