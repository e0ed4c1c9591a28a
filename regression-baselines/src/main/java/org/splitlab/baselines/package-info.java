/** Saves a source's plans and job outputs in a form that is valid on any machine, and reports later what changed. */
@NullMarked
package org.splitlab.baselines;

import org.jspecify.annotations.NullMarked;
