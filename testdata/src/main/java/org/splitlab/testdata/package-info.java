/** Shipped samples, seeded generators, and right answers from naive code that shares nothing with the jobs. */
@NullMarked
package org.splitlab.testdata;

import org.jspecify.annotations.NullMarked;
