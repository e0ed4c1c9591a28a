/** Imports all tables of a schema in one job, from one state of the database. */
@NullMarked
package org.splitlab.dbimport.schema;

import org.jspecify.annotations.NullMarked;
