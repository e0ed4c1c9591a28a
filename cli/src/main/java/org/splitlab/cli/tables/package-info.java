/** The commands for tables: {@code import} and {@code generate table}. */
@NullMarked
package org.splitlab.cli.tables;

import org.jspecify.annotations.NullMarked;
