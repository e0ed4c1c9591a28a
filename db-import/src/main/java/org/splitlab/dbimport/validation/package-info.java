/** Compares what the maps read, and what the files hold, with an unsplit read of the source. */
@NullMarked
package org.splitlab.dbimport.validation;

import org.jspecify.annotations.NullMarked;
