/** Marks a student's InputFormat: runs it in a process of its own, and compares what it did with what was expected. */
@NullMarked
package org.splitlab.labs.code;

import org.jspecify.annotations.NullMarked;
