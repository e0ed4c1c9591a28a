/** Plans any InputFormat, given its class. */
@NullMarked
package org.splitlab.mapcounts.classes;

import org.jspecify.annotations.NullMarked;
