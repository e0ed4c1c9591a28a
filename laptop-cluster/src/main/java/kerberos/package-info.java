/**
 * What a client of the cluster runs to log in. It is copied to {@code kerberos} in the cluster's directory, which is on
 * each client's class path, and so the package has that name.
 */
@NullMarked
package kerberos;

import org.jspecify.annotations.NullMarked;
