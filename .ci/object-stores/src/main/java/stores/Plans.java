package stores;

import java.nio.file.Files;

/** The planning commands list a tree with one request for each 1,000 files, and save no key. */
final class Plans {
    private Plans() {}

    static void check(Splitlab splitlab, Bucket bucket, Gateway gateway) throws Exception {
        for (int file = 0; file < 1500; file++) {
            bucket.put("many/" + file % 50 + "/" + file % 250 + "/" + file + ".txt", "word\n");
        }
        gateway.reset(request -> true);
        Expect.contains(splitlab.run(0, "explain", "--verbose --maps 3 s3a://lake/many"), "1,500 files", "3 maps");
        Expect.equal(gateway.count(".*", ".*"), 2L);

        gateway.reset(request -> true);
        splitlab.run(0, "tune", "--json --maps 3 s3a://lake/many/*/*/*.txt");
        Expect.that(gateway.count(".*", ".*") <= 10, "at most 10 requests, not " + gateway.count(".*", ".*"));

        gateway.reset(request -> true);
        Expect.contains(splitlab.run(0, "small-files", "--json s3a://lake/many"), "1500");
        Expect.equal(gateway.count("LIST", ".*"), 2L);

        gateway.reset(request -> true);
        String compared = splitlab.run(0, "compare", "--run --format combine-balanced --html page.html s3a://lake/in");
        Expect.that(!compared.contains("100%"), "no data-local share in:\n" + compared);
        Expect.that(gateway.count("LIST", ".*") <= 2, "one listing for the plans and one for the reference count");
        Expect.noSecretIn(Files.readString(splitlab.directory().resolve("page.html")));

        splitlab.run(0, "baseline record", "plan.json --format combine-balanced s3a://lake/in/2");
        Expect.noSecretIn(Files.readString(splitlab.directory().resolve("plan.json")));
        splitlab.run(0, "baseline check", "plan.json");
    }
}
