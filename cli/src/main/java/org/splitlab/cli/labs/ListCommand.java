package org.splitlab.cli.labs;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.labs.course.Lab;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

@Command(
        name = "list",
        description = "Name the labs, in the order of a course.",
        footerHeading = "%nExamples:%n",
        footer = "  splitlab lab list")
final class ListCommand implements Action {
    record Entry(int number, String name, String title) {}

    @Override
    public int run(Invocation invocation) throws IOException {
        List<Entry> labs = Stream.of(Lab.values())
                .map(lab -> new Entry(lab.number(), lab.label(), lab.title()))
                .toList();
        if (invocation.json()) {
            invocation.console().json(Map.of("labs", labs));
        } else {
            labs.forEach(lab -> invocation.console().out().printf("%s  %-12s %s%n", lab.number, lab.name, lab.title));
        }
        return ExitCode.OK;
    }
}
