/** Shipped samples, seeded generators, and expected outputs from naive code that shares nothing with the jobs. */
@NullMarked
package org.splitlab.testdata;

import org.jspecify.annotations.NullMarked;
