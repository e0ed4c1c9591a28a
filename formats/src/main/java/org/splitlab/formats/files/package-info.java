/** An InputFormat that packs files of any size into even splits, with its key and its readers. */
@NullMarked
package org.splitlab.formats.files;

import org.jspecify.annotations.NullMarked;
