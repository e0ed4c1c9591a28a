/** Runs a user's own driver, in a process that is given over to it. Start reading at {@link org.splitlab.userjobs.Driver}. */
@NullMarked
package org.splitlab.userjobs;

import org.jspecify.annotations.NullMarked;
