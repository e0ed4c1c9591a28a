/** What makes local mode quick and clear for a job that we didn't write. */
@NullMarked
package org.splitlab.userjobs.local;

import org.jspecify.annotations.NullMarked;
