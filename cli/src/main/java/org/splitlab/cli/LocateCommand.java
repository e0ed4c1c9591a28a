package org.splitlab.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import org.splitlab.wordcount.LocateJob;
import org.splitlab.wordcount.WordCountArguments;
import org.splitlab.wordcount.tally.WordFinder;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "locate",
        description = "List the file and byte offset of each occurrence of a word.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab locate --word ferry --word oven books/ places/",
            "  splitlab locate --tokens words --word Whale 'books/*.gz' places/"
        })
final class LocateCommand implements Action {
    @Option(
            names = "--word",
            paramLabel = "W",
            required = true,
            description = "A whole word to find. Repeat it for more.")
    private List<String> words = new ArrayList<>();

    @Mixin
    private WordCountArguments.Shared text = new WordCountArguments.Shared();

    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        LocateJob.Result result;
        try (ProgressDisplay progress = invocation.progress("Locating")) {
            result = LocateJob.run(invocation.configuration(), text.input(), words, text.destination(), progress);
        } catch (WordFinder.NotOneWordException e) {
            throw new UsageException("--word " + e.getMessage() + " Give --word once for each word.");
        }
        new TextSummary(invocation, result.run())
                .add("Matches", Numbers.grouped(result.matches()))
                .put("matches", result.matches())
                .print();
        return ExitCode.OK;
    }
}
