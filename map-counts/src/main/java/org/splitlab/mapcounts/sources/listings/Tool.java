package org.splitlab.mapcounts.sources.listings;

/** The commands whose output can be read, in the order in which a line is tried. */
public enum Tool {
    FSCK("hdfs fsck DIRECTORY -files -blocks -locations"),
    OIV("hdfs oiv -p Delimited"),
    S3("aws s3 ls --recursive"),
    LS("hdfs dfs -ls -R DIRECTORY");

    final String command;

    Tool(String command) {
        this.command = command;
    }

    boolean wrote(String line) {
        return switch (this) {
            case FSCK -> FsckParser.recognizes(line);
            case OIV -> OivParser.recognizes(line);
            case S3 -> S3Parser.recognizes(line);
            case LS -> LsParser.recognizes(line);
        };
    }
}
