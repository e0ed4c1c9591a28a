package org.splitlab.cli.baselines;

import picocli.CommandLine.Command;

@Command(
        name = "baseline",
        description = "Save plans and job outputs, and check later that they are the same.",
        synopsisSubcommandLabel = "STEP",
        subcommands = {RecordCommand.class, CheckCommand.class},
        footerHeading = "%nExamples:%n",
        footer = {"  splitlab baseline record books.json books/", "  splitlab baseline check books.json"})
public final class BaselineCommand {}
