/** A student's lab directory: writing it, and marking it. */
@NullMarked
package org.splitlab.labs;

import org.jspecify.annotations.NullMarked;
