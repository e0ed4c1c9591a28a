/**
 * The import: a map-only job that copies rows from a {@link org.splitlab.dbimport.TableInput} to a {@link
 * org.splitlab.dbimport.TableOutput}. Start at {@link org.splitlab.dbimport.ImportJob}.
 */
@NullMarked
package org.splitlab.dbimport;

import org.jspecify.annotations.NullMarked;
