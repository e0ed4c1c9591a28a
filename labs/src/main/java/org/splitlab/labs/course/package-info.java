/** The labs. A stored directory names only its lab and seed, so what a seed gives must never change. */
@NullMarked
package org.splitlab.labs.course;

import org.jspecify.annotations.NullMarked;
