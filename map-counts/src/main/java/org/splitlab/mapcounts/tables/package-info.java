/** Plans, explains and runs the database formats over one table. */
@NullMarked
package org.splitlab.mapcounts.tables;

import org.jspecify.annotations.NullMarked;
