package org.splitlab.cli;

import org.splitlab.cli.tables.GenerateTableCommand;
import picocli.CommandLine.Command;

@Command(
        name = "generate",
        description = "Make seeded test data, with its expected output.",
        synopsisSubcommandLabel = "KIND",
        subcommands = {GenerateTextCommand.class, GenerateTableCommand.class},
        footerHeading = "%nExamples:%n",
        footer = {
            "  splitlab generate text corpus/ --files 1000 --size 10k",
            "  splitlab generate table shop --rows 100000 --keys skewed"
        })
final class GenerateCommand {}
