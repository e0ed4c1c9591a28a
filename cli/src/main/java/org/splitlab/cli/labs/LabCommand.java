package org.splitlab.cli.labs;

import picocli.CommandLine.Command;

/** {@code splitlab lab}. */
@Command(
        name = "lab",
        description = "Course labs: predict the number of maps, run, read why, and write a format of your own.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {ListCommand.class, StartCommand.class, CheckCommand.class},
        footerHeading = "%nExamples:%n",
        footer = {"  splitlab lab list", "  splitlab lab start blocks lab1 --seed 42", "  splitlab lab check lab1"})
public final class LabCommand {}
