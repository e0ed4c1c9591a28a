/** What is wrong with a plan, and what to change. */
@NullMarked
package org.splitlab.mapcounts.advice;

import org.jspecify.annotations.NullMarked;
