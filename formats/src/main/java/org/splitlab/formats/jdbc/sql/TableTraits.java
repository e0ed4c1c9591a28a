package org.splitlab.formats.jdbc.sql;

import java.util.List;

/**
 * What planning may rely on for a table or view.
 *
 * @param primaryKey the names of its columns, in order; empty if there is none
 * @param keyIsEnforced whether that key has no ties and no NULLs among all the rows that a SELECT returns
 * @param stored whether the rows are stored in this database, and not computed or fetched as a view's are
 */
public record TableTraits(List<String> primaryKey, boolean keyIsEnforced, boolean stored) {}
