/** A session on a database, and the SQL that it runs. A dialect is written in these terms. */
@NullMarked
package org.splitlab.formats.jdbc.sql;

import org.jspecify.annotations.NullMarked;
