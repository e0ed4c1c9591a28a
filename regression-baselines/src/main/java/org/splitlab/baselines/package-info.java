/** Saves a source's plans and answers in a form that holds on any machine, and tells later what has changed. */
@NullMarked
package org.splitlab.baselines;

import org.jspecify.annotations.NullMarked;
