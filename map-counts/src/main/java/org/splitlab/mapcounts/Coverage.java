package org.splitlab.mapcounts;

import java.util.List;
import org.apache.hadoop.fs.Path;

/**
 * How far a plan falls short of reading all its input exactly once, in the format's {@link Unit}.
 *
 * @param remarks whole sentences on the files that its reader can't read: those of other kinds, which are not counted
 *     as left out, and damaged ones
 */
public record Coverage(
        long leftOut,
        long readTwice,
        List<Path> filesLeftOut,
        List<Path> filesReadTwice,
        Cause cause,
        List<String> remarks) {
    public static final Coverage EXACT = ofRows(0, 0, Cause.NONE);

    /** What the numbers can't show. */
    public enum Cause {
        NONE,
        /** The format didn't descend into them. */
        SUBDIRECTORIES,
        /** Maps that read by OFFSET may each see the rows in another order, since there is no key to order by. */
        NO_KEY,
        /** The same, since several rows have one key. */
        DUPLICATE_KEYS
    }

    public static Coverage ofRows(long leftOut, long readTwice, Cause cause) {
        return new Coverage(leftOut, readTwice, List.of(), List.of(), cause, List.of());
    }

    public Coverage with(List<String> said) {
        return new Coverage(leftOut, readTwice, filesLeftOut, filesReadTwice, cause, said);
    }

    public boolean isExact() {
        return leftOut == 0 && readTwice == 0 && cause == Cause.NONE;
    }
}
