/** Answers as students type them. */
@NullMarked
package org.splitlab.labs.answers;

import org.jspecify.annotations.NullMarked;
