package org.splitlab.cli;

import java.io.IOException;
import org.splitlab.messages.Numbers;
import org.splitlab.wordcount.MultiFileWordCount;
import org.splitlab.wordcount.WordCountArguments;
import org.splitlab.wordcount.WordCountResult;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

@Command(
        name = "wordcount",
        aliases = "multifilewc",
        description = "Count the words of any number of files, plain, compressed or archived.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab wordcount books/ counts/",
            "  splitlab wordcount --tokens words --top 10 'logs/*.gz' counts/",
            "  splitlab wordcount --per-file --maps 4 a.txt b.txt counts/ --overwrite"
        })
final class WordCountCommand implements Action {
    @Mixin
    private WordCountArguments arguments = new WordCountArguments();

    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        WordCountResult result;
        try (ProgressDisplay progress = invocation.progress("Counting")) {
            result = MultiFileWordCount.count(
                    invocation.configuration(), arguments.options(), arguments.destination(), progress);
        }
        if (!invocation.json() && !result.top().isEmpty()) {
            result.top().forEach(entry -> invocation.console().out().println(entry.word() + "\t" + entry.count()));
            invocation.console().out().println();
        }
        new TextSummary(invocation, result.run())
                .add(
                        "Words",
                        Numbers.grouped(result.words()) + ", of which " + Numbers.grouped(result.distinctWords())
                                + " distinct")
                .put("words", result.words())
                .put("distinctWords", result.distinctWords())
                .put("top", result.top())
                .print();
        return ExitCode.OK;
    }
}
