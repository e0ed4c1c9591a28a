/** The compare, explain and tune commands, and their text, JSON, Markdown and HTML. */
@NullMarked
package org.splitlab.cli.plans;

import org.jspecify.annotations.NullMarked;
