/**
 * An InputFormat that packs files of any size into even splits. Start at {@link
 * org.splitlab.formats.files.BalancedCombineInputFormat}. The packages below this one are its implementation, and may
 * change.
 */
@NullMarked
package org.splitlab.formats.files;

import org.jspecify.annotations.NullMarked;
