package org.splitlab.cli;

import picocli.CommandLine.Command;

@Command(
        name = "generate",
        description = "Make seeded test data, with its right answers.",
        synopsisSubcommandLabel = "KIND",
        subcommands = {GenerateTextCommand.class},
        footerHeading = "%nExamples:%n",
        footer = {"  splitlab generate text corpus/ --files 1000 --size 10k"})
final class GenerateCommand {}
