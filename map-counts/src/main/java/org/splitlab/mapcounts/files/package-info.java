/** Plans, explains and runs the file formats over one shared listing. */
@NullMarked
package org.splitlab.mapcounts.files;

import org.jspecify.annotations.NullMarked;
