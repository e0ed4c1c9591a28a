/** Sizes and counts as people type and read them, and the error for options that make no sense. */
@NullMarked
package org.splitlab.messages;

import org.jspecify.annotations.NullMarked;
