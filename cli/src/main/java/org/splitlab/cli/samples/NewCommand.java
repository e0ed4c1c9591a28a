package org.splitlab.cli.samples;

import java.io.IOException;
import java.nio.file.Path;
import org.splitlab.cli.Action;
import org.splitlab.cli.Invocation;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Start a Maven project of your own from a sample, with its test and a little data.",
        footerHeading = "%nExamples:%n",
        footer = {"  splitlab new my-job", "  splitlab new my-index --sample inverted-index"})
public final class NewCommand implements Action {
    @Parameters(paramLabel = "DIR", description = "A new or empty directory.")
    private Path directory;

    @Option(
            names = "--sample",
            paramLabel = "NAME",
            converter = ByName.class,
            description = "One of ${COMPLETION-CANDIDATES}. The default is the first.")
    private Sample sample = Sample.WORDCOUNT_CLASSIC;

    record Created(String sample, String directory, String driver, String jar) {}

    @Override
    public int run(Invocation invocation) throws IOException {
        if (directory.toString().isEmpty()) {
            throw new UsageException("DIR is empty. Is a shell variable unset?");
        }
        StarterProject project = new StarterProject(sample, directory);
        project.write();
        if (invocation.json()) {
            String jar = directory.resolve(project.jar()).toString();
            invocation
                    .console()
                    .json(new Created(
                            sample.toString(),
                            directory.toString(),
                            project.driverFile().toString(),
                            jar));
        } else {
            invocation
                    .console()
                    .out()
                    .printf("""
                    Wrote a project from %s. Start reading at %s
                    Then, in %s:
                      mvn package
                      splitlab jar %s %s
                    """, sample, project.driverFile(), directory, project.jar(), project.arguments());
        }
        return ExitCode.OK;
    }

    static final class ByName implements ITypeConverter<Sample> {
        @Override
        public Sample convert(String name) {
            return Sample.named(name);
        }
    }
}
