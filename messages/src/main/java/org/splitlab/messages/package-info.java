/** What messages are made of: sizes, counts, the usage error, and the link from a setting to its flag. */
@NullMarked
package org.splitlab.messages;

import org.jspecify.annotations.NullMarked;
