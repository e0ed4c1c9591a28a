package org.splitlab.formats.jdbc.sql;

import java.util.List;

/**
 * A table that is read without some of the tables that inherit from it.
 *
 * @param from what stands for it after FROM
 * @param descendants the qualified names of those whose rows it does get
 */
public record Parent(String from, List<String> descendants) {}
