/** The registry of formats, and the built-in formats of files. */
@NullMarked
package org.splitlab.mapcounts.formats;

import org.jspecify.annotations.NullMarked;
