package org.splitlab.dbimport.incremental;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;

/** Where a database is: {@code //host:port}, or the absolute path of its file. Two with one name hold different rows. */
final class DatabaseLocation {
    private static final String SERVER = "//";

    private DatabaseLocation() {}

    static String of(Configuration conf) {
        String address = address(conf);
        Matcher server = Pattern.compile("^[\\w:]+(//[^/]+)").matcher(address);
        return server.find()
                ? server.group(1)
                : new File(address.replaceFirst("^jdbc:\\w+:(file:)?", ""))
                        .toPath()
                        .toAbsolutePath()
                        .normalize()
                        .toString();
    }

    /** The database's own name, which is the last part of its URL. */
    static String name(Configuration conf) {
        return address(conf).replaceFirst(".*[/:\\\\]", "");
    }

    /** False for a file that has been moved or is now behind a server, and for another port. */
    static boolean mayBeAnother(String earlier, String now) throws IOException {
        if (earlier.startsWith(SERVER) || now.startsWith(SERVER)) {
            return earlier.startsWith(SERVER)
                    && now.startsWith(SERVER)
                    && !withoutPort(earlier).equals(withoutPort(now));
        }
        // H2 adds this suffix to the name in its URL.
        for (String suffix : List.of("", ".mv.db")) {
            File file = new File(earlier + suffix);
            if (file.isFile() && !file.getCanonicalFile().equals(new File(now + suffix).getCanonicalFile())) {
                return true;
            }
        }
        return false;
    }

    private static String withoutPort(String server) {
        return server.replaceAll(":\\d+", "");
    }

    private static String address(Configuration conf) {
        return conf.getRaw(DBConfiguration.URL_PROPERTY).replaceFirst("(?s)[?;].*", "");
    }
}
