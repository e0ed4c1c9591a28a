package org.splitlab.cli;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.splitlab.formats.InputException;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.jobs.UserPaths;

/**
 * The generic options that list files for the distributed cache. Hadoop's parser stores them as plain paths, expands
 * variables in those, and reads them back as URIs, so it fails on a space or a brace. We store URIs.
 */
enum ShippedFiles {
    LIBJARS("tmpjars"),
    FILES("tmpfiles"),
    ARCHIVES("tmparchives");

    private final String key;

    ShippedFiles(String key) {
        this.key = key;
    }

    void applyTo(Configuration conf, List<String> items) throws IOException {
        List<URI> files = new ArrayList<>();
        for (String item : items) {
            files.addAll(find(item, conf));
        }
        conf.set(
                key,
                files.stream().map(file -> file.toString().replace(",", "%2C")).collect(Collectors.joining(",")),
                "from " + option() + " command line option");
        if (this == LIBJARS) {
            addToClassPath(files, conf);
        }
    }

    /** An item is {@code FILE}, {@code FILE#LINK} or, for jars, {@code DIRECTORY/*}. */
    private List<URI> find(String item, Configuration conf) throws IOException {
        boolean wildcard = this == LIBJARS && item.endsWith("*");
        int hash = item.lastIndexOf('#');
        String name = hash < 0 ? item : item.substring(0, hash);
        if (wildcard) {
            name = item.equals("*") ? Path.CUR_DIR : item.substring(0, item.length() - 1);
        }
        Path typed = UserPaths.parse(name);
        FileSystem fs =
                DirectLocalFileSystem.forPath(typed.toUri().getScheme() == null ? new Path("file:/") : typed, conf);
        Path path = fs.makeQualified(typed);
        if (!fs.exists(path)) {
            throw new InputException(option() + " " + item + ": no such file.");
        }
        if (wildcard) {
            return Arrays.stream(fs.listStatus(path))
                    .map(FileStatus::getPath)
                    .filter(file -> file.getName().matches("(?is).*\\.jar"))
                    .map(Path::toUri)
                    .sorted()
                    .toList();
        }
        return List.of(hash < 0 ? path.toUri() : URI.create(path.toUri() + item.substring(hash)));
    }

    private static void addToClassPath(List<URI> jars, Configuration conf) throws IOException {
        List<URL> local = new ArrayList<>();
        for (URI jar : jars) {
            if (DirectLocalFileSystem.isLocal(new Path(jar))) {
                local.add(new java.io.File(jar.getPath()).toURI().toURL());
            }
        }
        ClassLoader loader = new URLClassLoader(local.toArray(URL[]::new), conf.getClassLoader());
        conf.setClassLoader(loader);
        Thread.currentThread().setContextClassLoader(loader);
    }

    private String option() {
        return "-" + name().toLowerCase(Locale.ROOT);
    }
}
