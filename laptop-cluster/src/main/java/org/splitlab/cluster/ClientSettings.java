package org.splitlab.cluster;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Writes the site files that make a directory fit for {@code HADOOP_CONF_DIR}. */
final class ClientSettings {
    /** People wait for core-site.xml to appear, so it comes last. */
    private static final List<String> FILES = List.of("hdfs", "yarn", "mapred", "core");

    /** Without the keys beside it, a copy of core-site.xml is that of any client of a Kerberized cluster. */
    private static final String LOGIN = """
            <xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="kerberos/before-login.xml"><xi:fallback/></xi:include>
            """;

    private static final String END = "</configuration>";

    private ClientSettings() {}

    static void write(Map<String, String> settings, Path directory) throws IOException {
        for (String file : FILES) {
            Configuration site = new Configuration(false);
            settings.forEach((key, value) -> {
                if (fileOf(key).equals(file)) {
                    site.set(key, value, "splitlab cluster");
                }
            });
            StringWriter xml = new StringWriter();
            site.writeXml(xml);
            String text = xml.toString().replace(END, (file.equals("core") ? LOGIN : "") + END);
            Path draft = Files.writeString(directory.resolve("." + file + "-site.xml"), text);
            Files.move(draft, directory.resolve(file + "-site.xml"), ATOMIC_MOVE);
        }
    }

    /** A setting must go in the site file that matches its default file, or the default, which is loaded later, would win. */
    private static String fileOf(String key) {
        if (key.startsWith("mapred") || key.startsWith("yarn.app.mapreduce.")) {
            return "mapred";
        }
        return key.startsWith("yarn.") ? "yarn" : key.startsWith("dfs.") ? "hdfs" : "core";
    }
}
