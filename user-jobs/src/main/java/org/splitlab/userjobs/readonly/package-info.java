/** Keeps a driver that is only being explained from changing files. */
@NullMarked
package org.splitlab.userjobs.readonly;

import org.jspecify.annotations.NullMarked;
