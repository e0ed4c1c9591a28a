package stores;

import java.util.Map;
import java.util.SortedMap;

/** A word count and an import, with their results and their requests. */
record Jobs(Bucket bucket, Gateway gateway) {
    private static final int FILES = 60;

    void writeInput() {
        for (int file = 0; file < FILES; file++) {
            bucket.put("in/" + file % 6 + "/" + file % 30 + "/" + file + ".txt", "to be or not to be\n");
        }
        bucket.put("in/_hidden/deep/a.txt", "never\n");
        bucket.put("in/1/.a.txt", "never\n");
    }

    /** @param copies how often the store may copy the part file */
    void wordCount(Splitlab splitlab, String options, String output, long copies) throws Exception {
        gateway.reset(request -> true);
        String printed = splitlab.run(0, "wordcount", options + " s3a://lake/in s3a://lake/" + output);
        Expect.contains(printed, FILES + " files", "skipped 2 names");
        Expect.equal(
                bucket.files(output + "/"),
                Map.of("_SUCCESS", "splitlab wordcount\n", "part-r-00000", "be\t120\nnot\t60\nor\t60\nto\t120\n"));
        Expect.equal(gateway.count("LIST", "in.*"), 1L);
        Expect.equal(gateway.count("HEAD", "in.*"), 0L);
        Expect.equal(gateway.count("GET", "in.*"), (long) FILES);
        Expect.equal(gateway.count("COPY", ".*part-.*"), copies);
        Expect.equal(bucket.files(".splitlab"), Map.of());
    }

    /** Imports the shipped sample of 1,000 rows, some of which span lines. */
    void importTable(Splitlab splitlab, String options, String output, long copies) throws Exception {
        gateway.reset(request -> true);
        splitlab.run(0, "import", options + " -m 2 --validate --target-dir s3a://lake/" + output);
        SortedMap<String, String> files = bucket.files(output + "/");
        Expect.equal(files.remove("_SUCCESS"), "");
        Expect.equal(files.size(), 2);
        long keys = String.join("", files.values())
                .lines()
                .filter(line -> line.matches("-?\\d+,.*"))
                .map(line -> line.split(",")[0])
                .distinct()
                .count();
        Expect.equal(keys, 1000L);
        Expect.equal(gateway.count("COPY", ".*part-.*"), copies * files.size());
    }
}
