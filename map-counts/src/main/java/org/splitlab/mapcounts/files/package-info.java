/** Plans, explains and runs any file format over one shared listing. */
@NullMarked
package org.splitlab.mapcounts.files;

import org.jspecify.annotations.NullMarked;
