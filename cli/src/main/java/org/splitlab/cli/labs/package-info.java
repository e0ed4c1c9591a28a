/** The commands for students and instructors. */
@NullMarked
package org.splitlab.cli.labs;

import org.jspecify.annotations.NullMarked;
