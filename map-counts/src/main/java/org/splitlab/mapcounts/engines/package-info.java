/** Models of how Spark and Tez divide files among tasks. Neither engine ships with us; CI compares each with its model. */
@NullMarked
package org.splitlab.mapcounts.engines;

import org.jspecify.annotations.NullMarked;
